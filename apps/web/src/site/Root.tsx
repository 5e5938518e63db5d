"use client";

// The kit's index holds hooks, so the layout, which is a server component, cannot import it.
export { ParlourRoot } from "@parlour/ui";
