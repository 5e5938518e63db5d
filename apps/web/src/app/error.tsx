"use client";

export { Crashed as default } from "../site/Root";
