import { pickBest, type Bot } from "@parlour/engine";
import type { Nox } from "../types";
import { rating, recall } from "./greedy";

/** Of every hundred turns, in how many its own row has its eye. */
const OWN_ROW = 58;

/** Looks at one row, its own or a rival's, and makes the best play there. It overlooks the rest. */
export const beginner: Bot<Nox> = {
  choose(sight, random) {
    const context = recall(sight);
    const rival = (sight.seat + 1 + random(context.seats - 1)) % context.seats;
    const eyed = random(100) < OWN_ROW ? sight.seat : rival;
    const plays = sight.legal.filter(({ row }) => row === eyed);
    return pickBest(plays, rating(context), random);
  },
};
