import { assign, setup } from "xstate";
import type { EventOf, TableEvent } from "./events";
import { amend, opening, reorder, seat, unseat, type Seating } from "./seating";

export type TablePhase = "open" | "playing" | "paused" | "finished" | "abandoned";

/** Of the game's events, the table's chart hears only the last. */
export type ChartEvent = TableEvent | { readonly type: "ended" };

const table = setup({
  types: { context: {} as Seating, events: {} as ChartEvent, input: {} as EventOf<"created"> },
  actions: {
    note: assign(({ context, event }) => noted(context, event)),
  },
});

function noted(seating: Seating, event: ChartEvent): Partial<Seating> {
  switch (event.type) {
    case "configured":
      return { settings: event.settings };
    case "sat":
      return seat(seating, event);
    case "choseSuspect":
      return amend(seating, event.seat, { suspect: event.suspect });
    case "accepted":
      return amend(seating, event.seat, { reserved: undefined });
    case "renamed":
      return amend(seating, event.seat, { name: event.name });
    case "unseated":
      return unseat(seating, event);
    case "hostChanged":
      return { host: event.guest };
    case "started":
      return reorder(seating, event);
    case "stoodIn":
      return amend(seating, event.seat, { standIn: event.cause });
    case "returned":
      return amend(seating, event.seat, { standIn: undefined });
    case "abandoned":
      return { abandoned: event.cause };
    case "rematched":
      return { rematch: event.table };
    default:
      return {};
  }
}

const noting = { actions: "note" } as const;
const untilOver = {
  configured: noting,
  renamed: noting,
  hostChanged: noting,
  said: noting,
  abandoned: { target: "abandoned", actions: "note" },
} as const;
const inPlay = { ...untilOver, stoodIn: noting, returned: noting } as const;
const afterwards = { said: noting, rematched: noting } as const;

/** A table's life. Whatever it does not take in a phase is refused in that phase. */
export const tableChart = table.createMachine({
  id: "table",
  context: ({ input }) => opening(input),
  initial: "open",
  states: {
    open: {
      on: {
        ...untilOver,
        sat: noting,
        choseSuspect: noting,
        accepted: noting,
        unseated: noting,
        started: { target: "playing", actions: "note" },
      },
    },
    playing: { on: { ...inPlay, hurried: noting, paused: "paused", ended: "finished" } },
    paused: { on: { ...inPlay, resumed: "playing" } },
    finished: { on: afterwards },
    abandoned: { on: afterwards },
  },
});
