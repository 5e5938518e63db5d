import {
  hasLastingStandIn,
  holdUp,
  isSlow,
  isWaiting,
  ownSeat,
  type PublicSeat,
} from "@parlour/table";
import { afterOutage, isLongAway, turnOf, type Table } from "./table";

/** Someone who keeps a game from going on, and what the viewer can do about it now. */
export type Delay = {
  readonly as: "host" | "player";
  /** A host may have none. */
  readonly seat: PublicSeat | undefined;
} & (
  | { readonly step: "mayNudge" | "away" | "unanswered" }
  | {
      readonly step: "nudged" | "youAreNudged";
      readonly secondsLeft: number;
      readonly isAnswered: boolean;
    }
);

/** `now` is the server's time. Spectators can do nothing, and are told nothing. */
export function delayOf({ state, view, presence }: Table, now: number): Delay | undefined {
  const held = holdUp(state);
  const own = ownSeat(view);
  if (!held || !(own ?? view.youHost)) return undefined;
  const { as, nudge } = held;
  const seat = view.seats.find(({ id }) => id === held.seat);
  const running = nudge && {
    secondsLeft: Math.max(
      0,
      Math.ceil((afterOutage(nudge.endsAt, presence.movedNudge) - now) / 1000),
    ),
    isAnswered: nudge.isAnswered,
  };
  const isYou = as === "host" ? view.youHost : seat === own;
  if (isYou) return running && { as, seat, step: "youAreNudged", ...running };

  const awaySince =
    as === "host"
      ? presence.hostAwaySince
      : presence.away.find((gone) => gone.seat === held.seat)?.since;
  if (isLongAway(awaySince, now) && !isSlow(view)) return { as, seat, step: "away" };
  if (!running) return now >= held.mayNudgeAt ? { as, seat, step: "mayNudge" } : undefined;
  return running.secondsLeft > 0
    ? { as, seat, step: "nudged", ...running }
    : { as, seat, step: "unanswered" };
}

/** Whether the viewer may take the role of a host who has gone. */
export function mayTakeHost({ view, presence }: Table, now: number): boolean {
  const host = view.seats.find(({ id }) => id === view.hostSeat);
  const isRunning = view.status === "playing" && !view.paused;
  const mayBeAway = isRunning && isSlow(view) && host !== undefined && !hasLastingStandIn(host);
  return !view.youHost && !!ownSeat(view) && !mayBeAway && isLongAway(presence.hostAwaySince, now);
}

/** Whether there is nothing to watch: the game is paused, or waits for a person who has gone. */
export function standsStill(table: Table, now: number): boolean {
  const { view, presence } = table;
  if (view.paused || isWaiting(view)) return true;
  const { awaitedPerson } = turnOf(table);
  const seat = awaitedPerson === null ? undefined : view.seats[awaitedPerson];
  // A program may hold no connection between its moves.
  if (!seat || seat.bot) return false;
  return isLongAway(presence.away.find((gone) => gone.seat === seat.id)?.since, now);
}
