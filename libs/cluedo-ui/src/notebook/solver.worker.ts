import { explain, notebookGrid } from "@parlour/cluedo";
import { expose } from "comlink";
import type { Query } from "./solver";

expose(({ events, viewer, ...asked }: Query) =>
  "help" in asked
    ? notebookGrid(events, viewer, asked.help)
    : explain(events, viewer, asked.card, asked.owner),
);
