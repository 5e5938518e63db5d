import { itemAt, range, seededRandom, Timeline } from "@parlour/engine";
import type { GameRecord, Random } from "@parlour/engine";
import { hard, outcomeOf } from "../bots/hard";
import { noxRules } from "../rules";
import type { Nox, NoxEvent } from "../types";
import { ownGameOf } from "./own-game";
import type { ChancePoint, NoxReview, ReviewedPlay } from "./types";
import { SAMPLES, winChances, winChancesAfter } from "./win-chances";

const TURNING_POINTS = 5;
/** A very long record gets fewer samples a moment, so that its review still ends. */
const SAMPLES_IN_ALL = 200 * SAMPLES;
const FEWEST_SAMPLES = 200;
/** For the same reason, only its last plays are all set beside `hard`'s. */
const WEIGHED_PLAYS = 400;
/** The gap between two estimates has a standard error under `√(0.5 / samples)`. This is 4 of them. */
const noiseLimit = (samples: number): number => 4 * Math.sqrt(0.5 / samples);

/**
 * Reviews a judged record, finished or not; the same record always gives the same review. The
 * chances are a spectator's, so they give no hand away. `onProgress` gets a fraction up to 1.
 */
export function reviewNox(
  { options, seats, events, branch }: Omit<GameRecord<Nox>, "format" | "version" | "game">,
  onProgress: (done: number) => void = () => undefined,
): NoxReview {
  const timeline = new Timeline(noxRules, { options, seats: seats.length }, events);
  const { states } = timeline.seenBy(null);
  const random = seededRandom(1);
  const moments = events.filter(isNews).length;
  const samples = Math.max(FEWEST_SAMPLES, Math.min(SAMPLES, Math.floor(SAMPLES_IN_ALL / moments)));

  const played = [...events.keys()].filter((index) => events[index]?.type === "played");
  const from = Math.max(branch?.at ?? 0, played.at(-WEIGHED_PLAYS) ?? 0);
  const steps = moments + played.filter((index) => index >= from).length + 1;
  let done = 0;

  let before = winChances(itemAt(states, 0), random);
  const chances: ChancePoint[] = [{ at: 0, bySeat: before }];
  const plays: Omit<ReviewedPlay, "hard">[] = [];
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
      const made = { seat, standIn: event.standIn === true, play: { card, row, onto } };
      plays.push({ event: index, round, ...made, before, after, swing });
    }
    onProgress(++done / steps);
    chances.push({ at, bySeat: after });
    before = after;
  });

  const weigh = (play: Omit<ReviewedPlay, "hard">): ReviewedPlay => ({
    ...play,
    hard: askHard(timeline, play, random, samples),
  });
  const weighed = plays
    .filter(({ event }) => event >= from)
    .map((play) => {
      onProgress(++done / steps);
      return weigh(play);
    });
  const noise = noiseLimit(samples);
  const [start, end] = [weighed[0]?.before ?? before, before];
  const own = range(seats.length).map((seat) =>
    ownGameOf(weighed, seat, itemAt(end, seat) - itemAt(start, seat), noise),
  );

  const turningPoints = plays
    .filter(({ swing }) => swing > noise)
    .sort((left, right) => right.swing - left.swing)
    .slice(0, TURNING_POINTS)
    .sort((left, right) => left.event - right.event)
    .map((play) => weighed.find(({ event }) => event === play.event) ?? weigh(play));
  onProgress(1);
  return { chances, turningPoints, own, isBranch: branch !== undefined };
}

/** A spectator learns nothing from a draw, nor from the sums that follow a round's last play. */
function isNews({ type }: NoxEvent): boolean {
  return type === "dealt" || type === "played";
}

function askHard(
  timeline: Timeline<Nox>,
  { event, seat, play: made, after }: Omit<ReviewedPlay, "hard">,
  random: Random,
  samples: number,
): ReviewedPlay["hard"] {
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
  return { play, agrees: false, after: winChancesAfter(context, play, random, samples) };
}
