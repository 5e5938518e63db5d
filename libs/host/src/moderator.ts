import type { GameId } from "@parlour/games";
import type { Reported, Store } from "@parlour/store";
import { decideOrder, erasureOf, PLACEHOLDER, refusal, wordsIn } from "@parlour/table";
import type { GuestId, Order, SeatId, Status, WholeEntry, Words } from "@parlour/table";
import { fromStore, skipDamage } from "./environment";
import type { People } from "./people";
import type { Tables } from "./tables";

const REPORTS_SHOWN = 100;
const WORDS_A_PAGE = 100;
/** What a guest is called once the operator has reset their name. */
const RESET_NAME = "Guest";

/** A name or a line, as the operator sees it. */
export interface Remark extends Reported {
  readonly name: string;
  /** `null` for a name alone. */
  readonly text: string | null;
  /** `null` if it is not known who wrote it, or they have erased themselves. */
  readonly author: { readonly guest: GuestId; readonly address: string | null } | null;
}

export interface Report extends Remark {
  readonly count: number;
  readonly at: string;
}

export interface TableReview {
  readonly game: GameId | null;
  readonly status: Status | "damaged";
  readonly listed: boolean;
  /** The newest first. */
  readonly remarks: readonly Remark[];
  /** The `before` of the next page. */
  readonly next: number | null;
}

/** Takes players' reports, and does what the operator decides. It never reads a game's events. */
export class Moderator {
  constructor(
    private readonly tables: Tables,
    private readonly people: People,
  ) {}

  /** Reports a line by its number, or a seat's name as it stands now. */
  async report(
    reporter: GuestId,
    id: string,
    what: { seq?: number; seat?: SeatId },
  ): Promise<void> {
    const table = this.tables.at(id);
    await table.read();
    const found = table.log.findLast(({ seq, kind, event }) => {
      if (kind === "game" || !("name" in event)) return false;
      return event.type === "said" ? seq === what.seq : event.seat === what.seat;
    });
    if (!found) throw refusal("no-such-entry");
    const now = this.tables.env.clock.now();
    await fromStore(this.#store.moderation.report({ table: id, seq: found.seq }, reporter, now));
  }

  /** Those whose words have not been removed since. */
  async reports(): Promise<Report[]> {
    const open: Report[] = [];
    const wordsAt = new Map<string, Words[]>();
    for (const { table, seq, count, at } of await fromStore(
      this.#store.moderation.reports(REPORTS_SHOWN),
    )) {
      const all = wordsAt.get(table) ?? (await this.#wordsAt(table));
      wordsAt.set(table, all);
      const words = all.find((other) => other.seq === seq);
      const remark = words && (await this.#remarkOf(table, words));
      if (!remark || (remark.text ?? remark.name) === PLACEHOLDER)
        await this.dismiss({ table, seq });
      else open.push({ ...remark, count, at: new Date(at).toISOString() });
    }
    return open;
  }

  dismiss(entry: Reported): Promise<void> {
    return fromStore(this.#store.moderation.dismiss(entry));
  }

  async review(id: string, before = Infinity): Promise<TableReview> {
    const state = await this.tables.at(id).read().catch(skipDamage);
    const earlier = (await this.#wordsAt(id)).filter(({ seq }) => seq < before);
    const page = earlier.slice(-WORDS_A_PAGE).reverse();
    return {
      game: state?.seating.game ?? null,
      status: state?.status ?? "damaged",
      listed: state?.seating.settings.listed ?? false,
      remarks: await Promise.all(page.map((words) => this.#remarkOf(id, words))),
      next: earlier.length > page.length ? (page.at(-1)?.seq ?? null) : null,
    };
  }

  async removeLine(entry: Reported): Promise<void> {
    const line = await this.#find(entry);
    if (line.event.type !== "said") throw refusal("no-such-entry");
    await this.tables.at(entry.table).erase((words) =>
      erasureOf(
        words.filter(({ seq }) => seq === entry.seq),
        "all",
      ),
    );
  }

  /** Takes its author's names off every table. For a bot's, or with no author, only off this one. */
  async resetName(entry: Reported): Promise<void> {
    const { author, event } = await this.#find(entry);
    const isOwnName = event.type !== "sat" || event.guest !== undefined;
    const guest =
      isOwnName && author ? await fromStore(this.#store.guests.byId(author)) : undefined;
    if (!guest) {
      await this.tables.at(entry.table).erase((words) =>
        erasureOf(
          words.filter((other) => other.event.name === event.name),
          "names",
        ),
      );
      return;
    }
    await fromStore(this.#store.guests.rename(guest.id, RESET_NAME));
    await this.people.eraseWords(guest.id, "names");
    await this.people.followRename({ ...guest, name: RESET_NAME });
  }

  /** A damaged table takes no entry, so either order takes it off every list. */
  async order(id: string, order: Order): Promise<void> {
    const ordering = this.tables.at(id).change((state, world) => decideOrder(state, order, world));
    if (!(await ordering.catch(skipDamage))) await fromStore(this.#store.streams.retire(id, []));
  }

  get #store(): Store {
    return this.tables.env.store;
  }

  async #wordsAt(table: string): Promise<Words[]> {
    return wordsIn((await fromStore(this.#store.streams.readTableEntries(table))) as WholeEntry[]);
  }

  async #find({ table, seq }: Reported): Promise<Words> {
    const words = (await this.#wordsAt(table)).find((other) => other.seq === seq);
    if (!words) throw refusal("no-such-entry");
    return words;
  }

  async #remarkOf(table: string, { seq, event, author }: Words): Promise<Remark> {
    const { guests } = this.#store;
    const guest = author === undefined ? undefined : await fromStore(guests.byId(author));
    const visit = guest && (await fromStore(guests.lastVisit(guest.id)));
    return {
      table,
      seq,
      name: event.name,
      text: event.type === "said" ? event.text : null,
      author: guest ? { guest: guest.id, address: visit?.address ?? null } : null,
    };
  }
}
