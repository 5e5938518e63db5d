// One game's own page has an entry of its own, so that no other page loads it.
export * from "@parlour/cluedo-ui/case";
