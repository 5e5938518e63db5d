import { foldStates, type GameCommand, type GameEvent } from "@parlour/engine";
import type { Rules, Seat, State } from "@parlour/engine";
import { AWAY_MS, evolveOwn, ownSeat, ownTable, ownView, setupOf } from "@parlour/table";
import { awaitedOwner, erase, erasedBy, isSlow } from "@parlour/table";
import type {
  Entry,
  MovedTime,
  PresenceView,
  PublicSeat,
  TableState,
  TableView,
} from "@parlour/table";
import type { Clock } from "../server/clock";
import type { TableRequest } from "./connection";

export type ChatLine = Extract<Entry["event"], { type: "said" }> & { readonly seq: number };

/** All that a page knows of its table. What a change does not touch keeps its identity. */
export interface Table {
  readonly id: string;
  readonly entries: readonly Entry[];
  /** The fold of the entries, and the view that the server would give of it. */
  readonly state: TableState;
  readonly view: TableView;
  /** The game's own events. `states[n]` follows `n` of them, once there are any. */
  readonly events: readonly GameEvent[];
  readonly states: readonly State[];
  readonly chat: readonly ChatLine[];
  readonly presence: PresenceView;
  /** False if the newest entries happened while the page was not connected. */
  readonly isLive: boolean;
  /** Goes up when the entries had to be read again from the first. */
  readonly generation: number;
  readonly clock: Clock;
}

const NOBODY_AWAY: PresenceView = { away: [], hostAwaySince: null, watching: 0 };

function eventsOf(entries: readonly Entry[]): GameEvent[] {
  return entries.flatMap((entry) => (entry.kind === "game" ? entry.event : []));
}

function chatOf(entries: readonly Entry[]): ChatLine[] {
  return entries.flatMap(({ kind, event, seq }) =>
    kind === "table" && event.type === "said" ? { ...event, seq } : [],
  );
}

/** The entries after the erasures that are `among` these. It is the same list if there is none. */
function afterErasures(entries: readonly Entry[], among = entries): readonly Entry[] {
  return among.reduce((all, { kind, event }) => {
    if (kind !== "table" || event.type !== "erased") return all;
    const changed = new Set(erasedBy(event));
    return all.map((entry) => (changed.has(entry.seq) ? erase(entry, event) : entry));
  }, entries);
}

function extended<Item>(list: readonly Item[], more: readonly Item[]): readonly Item[] {
  return more.length > 0 ? [...list, ...more] : list;
}

/** A scene starts its choice afresh when `legal` is a new list, so chat must not make one. */
function keepingLegal(view: TableView, old: Table | undefined, eventCount: number): TableView {
  const isSame = old?.events.length === eventCount && old.view.legal.length === view.legal.length;
  return isSame ? { ...view, legal: old.view.legal } : view;
}

/** The table after entries that have just happened. */
export function withEntries(table: Table, entries: readonly Entry[]): Table {
  if (entries.length === 0) return table;
  let { state } = table;
  const states: State[] = [];
  for (const entry of entries) {
    const before = state.play;
    state = evolveOwn(state, entry);
    if (entry.kind !== "game" || !before || !state.play) continue;
    if (table.states.length + states.length === 0) states.push(before);
    states.push(state.play);
  }
  const events = extended(table.events, eventsOf(entries));
  const joined = extended(table.entries, entries);
  const all = afterErasures(joined, entries);
  return {
    ...table,
    entries: all,
    state,
    view: keepingLegal(ownView(state, table.clock.now()), table, events.length),
    events,
    states: extended(table.states, states),
    chat: all === joined ? extended(table.chat, chatOf(entries)) : chatOf(all),
    isLive: true,
  };
}

/** The known table, unless its entries may be another viewer's, or lost to a restored backup. */
export function stillValid(known: Table | undefined, view: TableView): Table | undefined {
  const isSameViewer = known?.view.you === view.you && known.events.length > 0;
  return isSameViewer && view.version >= known.view.version ? known : undefined;
}

/** What a connection has told, from its `view` onwards. */
export interface Loaded {
  readonly id: string;
  readonly rules: Rules;
  readonly view: TableView;
  readonly clock: Clock;
  /** From the first, and at least as far as the view's version. */
  readonly entries: readonly Entry[];
  readonly presence: PresenceView | undefined;
}

/** The table as a new connection finds it. `known` is what the page showed until then. */
export function loadedTable(loaded: Loaded, known: Table | undefined): Table {
  const { id, rules, view, clock } = loaded;
  const kept = stillValid(known, view);
  const entries = afterErasures(loaded.entries.slice(0, view.version));
  const events = eventsOf(entries);
  const game =
    kept?.events.length === events.length
      ? kept
      : { events, states: events.length > 0 ? foldStates(rules, setupOf(view), events) : [] };
  const table = {
    id,
    entries,
    state: ownTable(rules, view, entries),
    view: keepingLegal(view, kept, events.length),
    events: game.events,
    states: game.states,
    chat: chatOf(entries),
    presence: loaded.presence ?? known?.presence ?? NOBODY_AWAY,
    isLive: false,
    generation: kept?.generation ?? (known ? known.generation + 1 : 0),
    clock,
  };
  return { ...withEntries(table, loaded.entries.slice(view.version)), isLive: false };
}

/** A time that the page has worked out, or the one to which an outage has moved it. */
export function afterOutage(time: number, moved: MovedTime | undefined): number {
  return moved && Date.parse(moved.from) === time ? Date.parse(moved.to) : time;
}

/** When the awaited decision's clock began to count. */
export function countingSince({ state, presence }: Table): number {
  return afterOutage(state.waitingSince, presence.movedClock);
}

export interface Turn {
  /** The viewer's seat, unless they have none or have left it. */
  readonly you: Seat | null;
  /** Whose decision is awaited: nobody's, unless the game is running. */
  readonly awaited: Seat | null;
  /** The same seat, unless a bot plays it or the table answers for it. */
  readonly awaitedPerson: Seat | null;
  /** The viewer may decide, and has no stand-in. */
  readonly isAwaited: boolean;
  /** The game cannot go on without the viewer, so they are to be told. */
  readonly isNeeded: boolean;
  /** The viewer is awaited in a turn of their own, and not for an answer in another's. */
  readonly isOwnTurn: boolean;
  /** The viewer will take no more turns. */
  readonly isOut: boolean;
}

export function turnOf({ view, state }: Table): Turn {
  const { rules, play, phase } = state;
  const awaitedPerson = awaitedOwner(state);
  const own = ownSeat(view);
  const you = own ? view.you : null;
  const awaited = play && phase === "playing" ? rules.awaited(play) : null;
  const isPlaying = play !== undefined && you !== null;
  return {
    you,
    awaited,
    awaitedPerson,
    isNeeded: isPlaying && awaitedPerson === you,
    isAwaited: isPlaying && awaited === you && !own?.standIn,
    isOwnTurn: isPlaying && awaited === you && rules.onTurn(play) === you,
    isOut: isPlaying && rules.isOut(play, you),
  };
}

/**
 * A program that plays may hold no connection between its moves, and nobody is expected to stay at
 * a slow table, so neither is called away.
 */
export function isAway({ view, presence }: Table, seat: PublicSeat): boolean {
  if (seat.bot || seat === ownSeat(view) || isSlow(view)) return false;
  return presence.away.some((gone) => gone.seat === seat.id);
}

/** Whether the others may act for someone who went away at that time. */
export function isLongAway(since: string | null | undefined, serverNow: number): boolean {
  return typeof since === "string" && serverNow - Date.parse(since) >= AWAY_MS;
}

// `crypto.randomUUID` does not exist over plain HTTP.
const newId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** A move in the position that follows the entry `lastMove`. */
export function moveAfter(lastMove: number, command: GameCommand): TableRequest {
  return { type: "act", id: newId(), version: lastMove, command };
}

export function lineOf({ view }: Table, text: string): TableRequest {
  return { type: "say", id: newId(), after: view.version, text };
}
