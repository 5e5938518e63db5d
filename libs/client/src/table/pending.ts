// The one way to show a change ahead of the server: what is in the outbox is laid over what is known.
import { ownSeat, type TableView } from "@parlour/table";
import type { Marks, TableRequest } from "./connection";
import type { Table } from "./table";

function viewAfter(view: TableView, request: TableRequest, lastMove: number): TableView {
  switch (request.type) {
    case "configure": {
      const { options, listed = view.listed, help = view.help, pace = view.pace } = request;
      const { turnSeconds = view.turnSeconds } = request;
      const given = Object.entries({ ...view.handicaps, ...request.handicaps });
      const handicaps = given.filter(([, level]) => level !== null);
      return {
        ...view,
        handicaps: handicaps.length > 0 ? Object.fromEntries(handicaps) : undefined,
        listed,
        help,
        pace,
        turnSeconds,
        options: { ...view.options, ...options },
      } as TableView;
    }
    case "sit": {
      const { role: suspect } = request;
      if (suspect === undefined) return view;
      const seats = view.seats.map((seat, at) => (at === view.you ? { ...seat, suspect } : seat));
      return { ...view, seats };
    }
    case "autoAnswer": {
      const autoAnswer = request.on || undefined;
      const seats = view.seats.map((seat, at) =>
        at === view.you ? { ...seat, autoAnswer } : seat,
      );
      return { ...view, seats };
    }
    case "act":
      // A move's outcome is the server's to tell. Until then there is nothing more to decide.
      return request.version === lastMove ? { ...view, legal: [] } : view;
    default:
      return view;
  }
}

/** The table as it will be once these requests have landed. It is the same object if none shows. */
export function tableAfter(table: Table, pending: readonly TableRequest[]): Table {
  const view = pending.reduce(
    (old, each) => viewAfter(old, each, table.state.lastMove),
    table.view,
  );
  return view === table.view ? table : { ...table, view };
}

/** The viewer's lines that are on their way. One whose answer was lost may be in the chat already. */
export function unpostedLines(
  { chat, view }: Table,
  pending: readonly TableRequest[],
): Extract<TableRequest, { type: "say" }>[] {
  const own = ownSeat(view)?.id ?? null;
  return pending
    .filter((request) => request.type === "say")
    .filter(
      ({ text, after }) =>
        !chat.some((said) => said.seq > after && said.seat === own && said.text === text.trim()),
    );
}

function marksIn(pending: readonly TableRequest[]): Marks {
  const cells = pending.flatMap((each) => (each.type === "mark" ? Object.entries(each.marks) : []));
  return Object.fromEntries(cells);
}

export function marksAfter(saved: Marks, pending: readonly TableRequest[]): Marks {
  const cells = Object.entries({ ...saved, ...marksIn(pending) });
  return Object.fromEntries(cells.filter(([, mark]) => mark !== ""));
}

/** Where unsent marks outlive the page. It is a function, because even naming it can throw. */
export type MarkStorage = () => Pick<Storage, "getItem" | "setItem" | "removeItem">;

const keyOf = (table: string): string => `parlour.unsent.${table}`;

export function storeUnsentMarks(
  storage: MarkStorage,
  table: string,
  unsent: TableRequest[],
): void {
  const marks = marksIn(unsent);
  try {
    if (Object.keys(marks).length === 0) storage().removeItem(keyOf(table));
    else storage().setItem(keyOf(table), JSON.stringify(marks));
  } catch {
    // Without storage, unsent marks last only as long as the page.
  }
}

/** What an earlier page could not send. */
export function readUnsentMarks(storage: MarkStorage, table: string): Marks | null {
  try {
    return JSON.parse(storage().getItem(keyOf(table)) ?? "null") as Marks | null;
  } catch {
    return null;
  }
}
