import { assign, setup } from "xstate";
import { namerOf, PLACEHOLDER } from "./erasure";
import type { EventOf, SeatId, TableEvent } from "./events";
import { NO_HOST, type Seating, type TableSeat } from "./seating";

export type TablePhase = "open" | "playing" | "paused" | "finished" | "abandoned";

/** Of the game's events, the table's chart hears only the last. */
export type ChartEvent = TableEvent | { readonly type: "ended" };

function changeSeating(
  { seats, host, settings, barred }: Seating,
  event: ChartEvent,
): Partial<Seating> {
  const changeSeat = (id: SeatId, change: Partial<TableSeat>): Partial<Seating> => ({
    seats: seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat)),
  });
  switch (event.type) {
    case "configured":
      return { settings: event.settings };
    case "sat": {
      const { seat: id, name, guest: owner = id, bot, suspect: role, reserved } = event;
      const namedBy = namerOf(event, host);
      const { winsBefore } = event;
      return { seats: [...seats, { id, name, owner, bot, namedBy, role, reserved, winsBefore }] };
    }
    case "choseSuspect":
      return changeSeat(event.seat, { role: event.suspect });
    case "accepted":
      return changeSeat(event.seat, { reserved: undefined, theseTermsOnly: event.theseTermsOnly });
    case "reserved":
      return changeSeat(event.seat, { reserved: true });
    case "autoAnswer":
      return changeSeat(event.seat, { autoAnswer: event.on || undefined });
    case "renamed":
      return changeSeat(event.seat, { name: event.name });
    case "unseated":
      return { seats: seats.filter(({ id }) => id !== event.seat) };
    case "hostChanged":
      return { host: seats.find(({ id }) => id === event.seat)?.owner ?? host };
    case "started": {
      const place = ({ id }: TableSeat): number => event.order.indexOf(id);
      return { seats: seats.toSorted((left, right) => place(left) - place(right)) };
    }
    case "stoodIn":
      return changeSeat(event.seat, { standIn: event.cause });
    case "returned":
      return changeSeat(event.seat, { standIn: undefined });
    case "abandoned":
      return { abandoned: event.cause };
    case "rematched":
      return { rematch: event.table };
    case "barred":
      return {
        barred: [
          ...barred,
          ...seats.filter(({ id }) => id === event.seat).map(({ owner }) => owner),
        ],
      };
    case "unlisted":
      return { settings: { ...settings, listed: false }, isKeptOffLists: true };
    case "erased":
      return {
        seats: seats.map((seat) =>
          event.seats.includes(seat.id) ? { ...seat, name: PLACEHOLDER } : seat,
        ),
      };
    default:
      return {};
  }
}

const table = setup({
  types: { context: {} as Seating, events: {} as ChartEvent, input: {} as EventOf<"created"> },
  actions: { note: assign(({ context, event }) => changeSeating(context, event)) },
});

const noted = { actions: "note" } as const;
const always = { said: noted, unlisted: noted, erased: noted } as const;
const untilOver = {
  ...always,
  barred: noted,
  configured: noted,
  renamed: noted,
  autoAnswer: noted,
  hostChanged: noted,
  abandoned: { target: "abandoned", actions: "note" },
} as const;
const inPlay = {
  ...untilOver,
  stoodIn: noted,
  returned: noted,
  caughtUp: noted,
  nudged: noted,
  stillHere: noted,
} as const;
const afterwards = { ...always, rematched: noted } as const;

/** A table's life. Whatever it does not take in a phase is refused in that phase. */
export const tableChart = table.createMachine({
  id: "table",
  context: ({ input: { game, settings, guest, barred = [], ...created } }) => ({
    game,
    settings,
    creator: guest,
    host: settings.rated ? NO_HOST : guest,
    seats: [],
    barred,
    rematchOf: created.rematchOf,
    language: created.language,
    gamesBefore: created.gamesBefore,
    pastWins: created.pastWins,
  }),
  initial: "open",
  states: {
    open: {
      on: {
        ...untilOver,
        sat: noted,
        choseSuspect: noted,
        accepted: noted,
        reserved: noted,
        unseated: noted,
        started: { target: "playing", actions: "note" },
      },
    },
    playing: { on: { ...inPlay, hurried: noted, paused: "paused", ended: "finished" } },
    paused: { on: { ...inPlay, resumed: "playing" } },
    finished: { on: afterwards },
    abandoned: { on: afterwards },
  },
});
