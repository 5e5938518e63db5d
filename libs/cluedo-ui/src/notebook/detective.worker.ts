import { explain, notebookGrid } from "@parlour/cluedo";
import { expose } from "comlink";
import type { Question } from "./detective";

expose(({ events, viewer, ...asked }: Question) =>
  "help" in asked
    ? notebookGrid(events, viewer, asked.help)
    : explain(events, viewer, asked.card, asked.owner),
);
