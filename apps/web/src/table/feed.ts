import type { Entry, PresenceView, TableView } from "@parlour/api";
import type { GameEvent } from "@parlour/engine";
import { Cell } from "../line/cell";
import { line } from "../line/line";
import { reasonOf } from "../line/reason";
import type { Api } from "../line/socket";

export type GameEntry = Extract<Entry, { kind: "game" }>;
export type ChatLine = Extract<Entry["event"], { type: "said" }> & { readonly seq: number };

/** All that this page knows of its table. */
export interface Table {
  readonly id: string;
  readonly view: TableView;
  readonly events: readonly GameEvent[];
  readonly lastMove: GameEntry | undefined;
  readonly chat: readonly ChatLine[];
  /** The last entry received. */
  readonly seq: number;
  /** False if the newest entries happened while the page was not connected. */
  readonly live: boolean;
  /** Goes up when the stream has to be read again from its start. */
  readonly reading: number;
  readonly presence: PresenceView;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  readonly skew: number;
}

export type TableNews = Table | "loading" | "missing" | "unavailable";

const UNREAD = { events: [], lastMove: undefined, chat: [], seq: 0 } as const;
const NOBODY_AWAY: PresenceView = { away: [], hostAwaySince: null, watching: 0 };

function withEntries(table: Table, entries: readonly Entry[]): Table {
  const newest = entries.at(-1);
  const moves = entries.filter((entry) => entry.kind === "game");
  const lines = entries.flatMap(({ kind, event, seq }) =>
    kind === "table" && event.type === "said" ? { ...event, seq } : [],
  );
  return {
    ...table,
    events: moves.length > 0 ? [...table.events, ...moves.map(({ event }) => event)] : table.events,
    lastMove: moves.at(-1) ?? table.lastMove,
    chat: lines.length > 0 ? [...table.chat, ...lines] : table.chat,
    seq: newest?.seq ?? table.seq,
    // An entry is never from the future, so one that seems to be shows that a clock was reset.
    skew: newest ? Math.max(table.skew, Date.parse(newest.at) - Date.now()) : table.skew,
  };
}

function changesView({ kind, event }: Entry): boolean {
  return kind === "table" ? event.type !== "said" : event.type === "ended";
}

/** Follows one table, from socket to socket, without a gap or a repeat. */
export class Feed {
  readonly news = new Cell<TableNews>("loading");

  constructor(private readonly id: string) {}

  /** Gives the function that stops it. */
  start(): () => void {
    return line.keep((api, signal) =>
      this.#follow(api, signal).catch((error: unknown) => {
        const reason = reasonOf(error);
        if (signal.aborted) return;
        if (reason === "no-such-table") {
          this.news.set("missing");
          return;
        }
        if (this.news.get() === "loading") this.news.set("unavailable");
        throw error;
      }),
    );
  }

  /** What is known already, unless the server was put back to a backup or the viewer has changed. */
  #resumed(view: TableView): Table {
    const known = this.news.get();
    const fresh = { id: this.id, view, live: false, skew: Date.parse(view.now) - Date.now() };
    if (typeof known === "string")
      return { ...UNREAD, ...fresh, reading: 0, presence: NOBODY_AWAY };
    const isSameViewer = known.events.length === 0 || known.view.you === view.you;
    if (isSameViewer && view.version >= known.seq) return { ...known, ...fresh };
    return { ...known, ...UNREAD, ...fresh, reading: known.reading + 1 };
  }

  async #follow(api: Api, signal: AbortSignal): Promise<never> {
    const input = { table: this.id };
    let table = this.#resumed(await api.table.get.query(input));
    signal.throwIfAborted();
    const present = table.view.version;
    const show = (next: Table): void => {
      table = next;
      // History comes in pages, and the screen should not pass through them.
      if (table.seq >= present && !signal.aborted) this.news.set(table);
    };
    show(table);

    return new Promise((_resolve, reject) => {
      const onView = (view: TableView): void => {
        if (view.version < table.view.version) return;
        show({ ...table, view, skew: Date.parse(view.now) - Date.now() });
      };
      const onEntries = ({ data }: { data: readonly Entry[] }): void => {
        const entries = data.filter(({ seq }) => seq > table.seq);
        show({ ...withEntries(table, entries), live: table.seq >= present });
        if (entries.some((entry) => entry.seq > table.view.version && changesView(entry))) {
          api.table.get.query(input).then(onView, reject);
        }
      };
      const untilStopped = { signal, onError: reject, onComplete: reject };
      api.table.watch.subscribe(
        { ...input, lastEventId: String(table.seq) },
        { ...untilStopped, onData: onEntries },
      );
      api.table.presence.subscribe(input, {
        ...untilStopped,
        onData: (presence) => show({ ...table, presence }),
      });
    });
  }
}
