import { itemAt, seededRandom, Timeline } from "@parlour/engine";
import type { GameRecord, Random, Seat } from "@parlour/engine";
import { hard, outcomeOf } from "../bots/hard";
import { noxRules } from "../rules";
import type { Nox, NoxEvent, Play } from "../types";
import { SAMPLES, winChances, winChancesAfter } from "./win-chances";

/** Plain data, so that a worker can post it. Chances are by seat, and add up to 1. */
export interface NoxReview {
  /** From before the deal to the record's last event, wherever the chances can have changed. */
  readonly chances: readonly ChancePoint[];
  /** The few plays that moved the chances most, in the order in which they were made. */
  readonly turningPoints: readonly TurningPoint[];
}

export interface ChancePoint {
  /** How many events have happened. */
  readonly at: number;
  readonly bySeat: readonly number[];
}

export interface TurningPoint {
  /** The index of the `played` event, so the moment after it is `event + 1`. */
  readonly event: number;
  /** From 0. */
  readonly round: number;
  readonly seat: Seat;
  readonly play: Play;
  readonly before: readonly number[];
  readonly after: readonly number[];
  /** The most that any seat's chance moved. */
  readonly swing: number;
  /** What `hard` would have played, knowing only what that seat knew, and the chances after it. */
  readonly hard: {
    readonly play: Play;
    readonly agrees: boolean;
    readonly after: readonly number[];
  };
}

const TURNING_POINTS = 5;
/** A very long record gets fewer samples a moment, so that its review still ends. */
const SAMPLES_IN_ALL = 200 * SAMPLES;
const FEWEST_SAMPLES = 200;
/** The gap between two estimates has a standard error under `√(0.5 / samples)`. This is 4 of them. */
const noiseLimit = (samples: number): number => 4 * Math.sqrt(0.5 / samples);

/**
 * Reviews a judged record, finished or not; the same record always gives the same review. The
 * chances are a spectator's, so they give no hand away. `onProgress` gets a fraction up to 1.
 */
export function reviewNox(
  { options, seats, events }: Pick<GameRecord<Nox>, "options" | "seats" | "events">,
  onProgress: (done: number) => void = () => undefined,
): NoxReview {
  const timeline = new Timeline(noxRules, { options, seats: seats.length }, events);
  const { states } = timeline.seenBy(null);
  const random = seededRandom(1);
  const moments = events.filter(isNews).length;
  const samples = Math.max(FEWEST_SAMPLES, Math.min(SAMPLES, Math.floor(SAMPLES_IN_ALL / moments)));

  let before = winChances(itemAt(states, 0), random);
  const chances: ChancePoint[] = [{ at: 0, bySeat: before }];
  const plays: Omit<TurningPoint, "hard">[] = [];
  events.forEach((event, index) => {
    const at = index + 1;
    if (!isNews(event)) {
      if (at === events.length) chances.push({ at, bySeat: before });
      return;
    }
    const after = winChances(itemAt(states, at), random, samples);
    if (event.type === "played") {
      const { seat, card, row, onto } = event;
      const round = itemAt(states, index).context.rounds.length;
      const swing = Math.max(
        ...after.map((chance, other) => Math.abs(chance - itemAt(before, other))),
      );
      plays.push({ event: index, round, seat, play: { card, row, onto }, before, after, swing });
    }
    onProgress(chances.length / (moments + 1));
    chances.push({ at, bySeat: after });
    before = after;
  });

  const turningPoints = plays
    .filter(({ swing }) => swing > noiseLimit(samples))
    .sort((left, right) => right.swing - left.swing)
    .slice(0, TURNING_POINTS)
    .sort((left, right) => left.event - right.event)
    .map((point) => ({ ...point, hard: askHard(timeline, point, random) }));
  onProgress(1);
  return { chances, turningPoints };
}

/** A spectator learns nothing from a draw, nor from the sums that follow a round's last play. */
function isNews({ type }: NoxEvent): boolean {
  return type === "dealt" || type === "played";
}

function askHard(
  timeline: Timeline<Nox>,
  { event, seat, play: made, after }: Omit<TurningPoint, "hard">,
  random: Random,
): TurningPoint["hard"] {
  const { events, states } = timeline.seenBy(seat);
  const state = itemAt(states, event);
  const { options, rows } = state.context;
  const sight = {
    seat,
    options,
    events: events.slice(0, event),
    legal: noxRules.legal(state, seat),
  };
  const { card, row, onto } = hard.choose(sight, random);
  const play = { card, row, onto };
  if (outcomeOf(rows, play) === outcomeOf(rows, made)) return { play: made, agrees: true, after };

  const { context } = itemAt(timeline.seenBy(null).states, event);
  return { play, agrees: false, after: winChancesAfter(context, play, random, SAMPLES) };
}
