import { itemAt, type GameEvent, type State } from "@parlour/engine";
import { assign, fromCallback, setup, type SnapshotFrom } from "xstate";
import { turnOf, type Table } from "./table";

/** With more events than this waiting, each is given less than its full time. */
const UNHURRIED_EVENTS = 6;
/** With more than this, they are history and not news. */
const MOST_ANIMATED_EVENTS = 60;

/** How a page presents the events. */
export interface Pacing {
  /** How long an event takes to be seen happening, in milliseconds. */
  duration(event: GameEvent, before: State): number;
  /** An event's turn has come: the moment for its sound. */
  onShow(event: GameEvent, before: State): void;
  /** False while nothing should move, as in a hidden tab. */
  isAnimated(): boolean;
}

interface Input {
  readonly table: Table;
  /** Reports the table now and at each change. Gives the function that stops it. */
  readonly follow: (onTable: (table: Table) => void) => () => void;
  readonly pacing: Pacing;
}

interface Context extends Input {
  /** How many of the table's events the screen shows. */
  readonly at: number;
  /** The screen came here by one event, which should be seen happening. */
  readonly animate: boolean;
}

type Event =
  | { type: "changed"; table: Table }
  | { type: "catchUp" }
  /** The present, or anything after it, means live. */
  | { type: "seek"; at: number }
  | { type: "skip" }
  | { type: "stopSkipping" };

const behind = ({ table, at }: Context): number => table.events.length - at;

function eventAt({ events, states }: Table, index: number): [GameEvent, State] {
  return [itemAt(events, index), itemAt(states, index)];
}

/** Which moment of a game is on the screen. New events come on one at a time. */
export const playbackMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Input },
  actors: {
    follow: fromCallback<Event, Input>(({ input, sendBack }) =>
      input.follow((table) => sendBack({ type: "changed", table })),
    ),
  },
  guards: {
    isBehind: ({ context }) => behind(context) > 0,
    isHistory: ({ context }) => behind(context) > MOST_ANIMATED_EVENTS,
    isStill: ({ context }) => behind(context) > 0 && !context.pacing.isAnimated(),
    bringsOldEvents: ({ context, event }) =>
      event.type === "changed" &&
      !event.table.isLive &&
      event.table.events !== context.table.events,
    isSkipOver: ({ context }) => {
      const { awaited, isOwnTurn } = turnOf(context.table);
      return awaited === null || isOwnTurn;
    },
  },
  actions: {
    take: assign(({ event }) => (event.type === "changed" ? { table: event.table } : {})),
    jump: assign(({ context }) =>
      behind(context) === 0 ? {} : { at: context.table.events.length, animate: false },
    ),
    announce: ({ context: { pacing, table, at } }) => pacing.onShow(...eventAt(table, at)),
    step: assign(({ context }) => ({ at: context.at + 1, animate: true })),
  },
  delays: {
    shown: ({ context }) => {
      const haste = Math.max(1, behind(context) / UNHURRIED_EVENTS) ** 2;
      return context.pacing.duration(...eventAt(context.table, context.at - 1)) / haste;
    },
  },
}).createMachine({
  id: "playback",
  context: ({ input }) => {
    // What is there at the start is history, but a deal just made is worth seeing.
    const { length } = input.table.events;
    return { ...input, at: length === 1 ? 0 : length, animate: false };
  },
  invoke: { src: "follow", input: ({ context }) => context },
  on: {
    changed: [
      { guard: "bringsOldEvents", target: ".live", actions: ["take", "jump"] },
      { actions: "take" },
    ],
    seek: [
      {
        guard: ({ context, event }) => event.at < context.table.events.length,
        target: ".steppedBack",
        actions: assign(({ event }) => ({ at: Math.max(1, event.at), animate: false })),
      },
      { target: ".live", actions: "jump" },
    ],
    skip: { target: ".skipping", actions: "jump" },
  },
  initial: "live",
  states: {
    live: {
      always: [
        { guard: "isHistory", actions: "jump" },
        { guard: "isStill", actions: ["announce", "jump"] },
        { guard: "isBehind", target: "catchingUp", actions: ["announce", "step"] },
      ],
    },
    catchingUp: {
      after: { shown: "live" },
      always: { guard: "isHistory", target: "live" },
      on: { catchUp: { guard: "isBehind", target: "live", actions: "jump" } },
    },
    steppedBack: {
      on: {
        changed: {
          // A table that was read again from its start may no longer have this moment.
          guard: ({ context, event }) => event.table.generation === context.table.generation,
          actions: "take",
        },
      },
    },
    skipping: {
      always: { guard: "isSkipOver", target: "live" },
      on: { changed: { actions: ["take", "jump"] }, stopSkipping: "live" },
    },
  },
});

export interface Shown {
  readonly phase: "live" | "catchingUp" | "steppedBack" | "skipping";
  readonly events: readonly GameEvent[];
  /** `states[n]` follows `n` events. */
  readonly states: readonly State[];
  readonly at: number;
  readonly animate: boolean;
  /** Whether the screen shows the newest event. Moves and secrets belong to that moment alone. */
  readonly isAtPresent: boolean;
}

export function shownOf({ value, context }: SnapshotFrom<typeof playbackMachine>): Shown {
  const { table, at, animate } = context;
  const { events, states } = table;
  return { phase: value, events, states, at, animate, isAtPresent: at === events.length };
}
