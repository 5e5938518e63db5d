import { clashesIn, whatToAsk } from "@parlour/cluedo";
import { expose } from "comlink";
import type { Query } from "./adviser";

expose((query: Query) =>
  "entries" in query ? clashesIn(query) : whatToAsk(query.evidence, query.seat, query.players),
);
