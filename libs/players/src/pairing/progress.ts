import type { Seek, SharedSeek } from "@parlour/store";
import type { Time } from "@parlour/table";
import { firstOfEach, isLive, LONGEST_WAIT_MS } from "./groups";

/** How a search stands. */
export interface SeekProgress {
  /** The other guests who seek this game, and could sit with the caller. */
  readonly others: number;
  /** Those who could not, as they call from the same address. */
  readonly sameAddress: number;
  /** The table starts no later than about this. */
  readonly startsBy: string;
}

/** Counts once, and gives the function that tells each seeker. */
export function progressAmong(all: readonly SharedSeek[], now: Time): (own: Seek) => SeekProgress {
  const open = all.filter((seek) => seek.table === null && isLive(seek, now));
  const longestFirst = open.toSorted((left, right) => left.since - right.since);
  const waiting = firstOfEach(longestFirst, ({ game, guest }) => `${game} ${guest}`);
  return (own) => {
    const others = waiting.filter(({ game, guest }) => game === own.game && guest !== own.guest);
    const strangers = others.filter(({ network }) => network !== own.network);
    const isBehindNeighbour = others.some(
      ({ network, since }) => network === own.network && since <= own.since,
    );
    // A stranger who has waited longer takes the caller along, unless a neighbour goes instead.
    const since = Math.min(own.since, (isBehindNeighbour ? own : (strangers[0] ?? own)).since);
    return {
      others: strangers.length,
      sameAddress: others.length - strangers.length,
      startsBy: new Date(since + LONGEST_WAIT_MS).toISOString(),
    };
  };
}
