import { explainFrom, gridFrom } from "@parlour/cluedo";
import { expose } from "comlink";
import type { Query } from "./solver";

expose((query: Query) =>
  "help" in query ? gridFrom(query, query.help) : explainFrom(query, query.card, query.owner),
);
