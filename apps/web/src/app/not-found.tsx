"use client";

export { NotFound as default } from "../site/Root";
