"use client";

export { Cardboard as default } from "@parlour/games-ui/cardboard";
