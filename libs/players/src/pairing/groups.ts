// Who sits with whom. It is pure: the seeks, the time and new ids come from outside.
import { itemAt } from "@parlour/engine";
import type { Seek, SharedSeek } from "@parlour/store";
import type { Time } from "@parlour/table";

export const FULL_TABLE = 4;
/** Nobody waits longer. It leaves time to deal within the 30 s that the API promises. */
export const LONGEST_WAIT_MS = 27_000;
/** Four wait this long for others who may be arriving, or there would never be a choice. */
export const GATHER_MS = 750;
/** The seekers of a node that has been silent for this long are taken to have gone. */
const SILENCE_MS = 2_000;
/** More than any table's spread of ratings. */
const OVERDUE_COST = 1e6;

export function isLive({ seenAt }: SharedSeek, now: Time): boolean {
  return now - seenAt <= SILENCE_MS;
}

/** The first of each kind. */
export function firstOfEach<Item>(items: readonly Item[], kindOf: (item: Item) => string): Item[] {
  const kinds = new Set<string>();
  return items.filter((item) => !kinds.has(kindOf(item)) && kinds.add(kindOf(item)));
}

/** As many full tables as there can be, with the least spread of ratings in all. */
function fullTables(seeks: readonly Seek[], isOverdue: (seek: Seek) => boolean): Seek[][] {
  const sorted = seeks.toSorted((left, right) => left.rating - right.rating);
  // `plans[n]` is the best for the first n: its last seeker either ends a table or is left over.
  const plans = [{ cost: 0, endsTable: false }];
  sorted.forEach((seek, index) => {
    const count = index + 1;
    const first = count - FULL_TABLE;
    const seated =
      first < 0 ? Infinity : itemAt(plans, first).cost + seek.rating - itemAt(sorted, first).rating;
    const leftOver =
      count % FULL_TABLE === 0
        ? Infinity
        : itemAt(plans, index).cost + (isOverdue(seek) ? OVERDUE_COST : 0);
    plans.push({ cost: Math.min(seated, leftOver), endsTable: seated < leftOver });
  });

  const tables: Seek[][] = [];
  for (let count = sorted.length; count > 0;) {
    const { endsTable } = itemAt(plans, count);
    if (endsTable) tables.push(sorted.slice(count - FULL_TABLE, count));
    count -= endsTable ? FULL_TABLE : 1;
  }
  return tables;
}

/** The tables that one game's seekers make now. */
export function groupsOf(seeks: readonly Seek[], now: Time): Seek[][] {
  const isOverdue = ({ since }: Seek): boolean => now - since >= LONGEST_WAIT_MS;
  const longestFirst = seeks.toSorted((left, right) => left.since - right.since);
  let waiting = firstOfEach(longestFirst, ({ guest }) => guest);
  const groups: Seek[][] = [];
  for (;;) {
    // With one from each network at a time, any of them may sit together.
    const candidates = firstOfEach(waiting, ({ network }) => network);
    const fourth = candidates[FULL_TABLE - 1];
    const haveGathered = fourth !== undefined && now - fourth.since >= GATHER_MS;
    if (!haveGathered && !candidates.some(isOverdue)) return groups;
    const tables = fourth ? fullTables(candidates, isOverdue) : [candidates];
    groups.push(...tables);
    const seated = new Set(tables.flat());
    waiting = waiting.filter((seek) => !seated.has(seek));
  }
}

/** The table for each seek that gets one now, by its id. All of a guest's tabs get the same. */
export function pair(
  all: readonly SharedSeek[],
  now: Time,
  newTableId: () => string,
): Map<string, string> {
  const given = new Map<string, string>();
  for (const game of new Set(all.map((seek) => seek.game))) {
    const live = all.filter((seek) => seek.game === game && isLive(seek, now));
    const tables = new Map(live.flatMap(({ guest, table }) => (table ? [[guest, table]] : [])));
    const waiting = live.filter(({ guest }) => !tables.has(guest));
    // Every node has vouched for its seekers at this time, so nobody is seated who had gone by then.
    const then = waiting.reduce((earliest, { seenAt }) => Math.min(earliest, seenAt), now);
    const present = waiting.filter(({ since }) => since <= then);
    for (const group of groupsOf(present, then)) {
      const table = newTableId();
      for (const { guest } of group) tables.set(guest, table);
    }
    for (const { id, guest, table } of live) {
      const theirs = tables.get(guest);
      if (table === null && theirs !== undefined) given.set(id, theirs);
    }
  }
  return given;
}
