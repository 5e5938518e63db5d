"use client";

export { CasePage as default } from "@parlour/games-ui/case";
