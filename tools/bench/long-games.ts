import { cluedo, type Cluedo } from "@parlour/cluedo";
import { Fold, isViolation, itemAt, judge, pick, pickBest, range } from "@parlour/engine";
import { seededRandom, settle, writeRecord } from "@parlour/engine";
import type { Game, GameRecord, GameTypes, Random, State } from "@parlour/engine";
import { lay, nox, rowScore, type Nox } from "@parlour/nox";

const SEATS = 6;

type Dawdler<T extends GameTypes> = (
  legal: T["command"][],
  state: State<T>,
  random: Random,
) => T["command"];

function dragOut<T extends GameTypes>(
  game: Game<T>,
  choose: Dawdler<T>,
  length: number,
): GameRecord {
  const random = seededRandom(1);
  const fold = new Fold(game, { options: game.defaults, seats: SEATS });
  const events: T["event"][] = [];
  const apply = (event: T["event"]): State<T> => {
    events.push(event);
    return fold.apply(event);
  };
  for (;;) {
    settle(game, fold.state, random, apply);
    if (events.length >= length) break;
    const seat = game.awaited(fold.state);
    if (seat === null) throw new Error(`The game ended after only ${events.length} events.`);
    const command = choose(game.legal(fold.state, seat), fold.state, random);
    const event = judge(game, fold.state, seat, command, random);
    if (isViolation(event)) throw new Error(event.message);
    apply(event);
  }
  const seats = range(SEATS).map((seat) => ({ name: `Player ${seat + 1}` }));
  return writeRecord(game.id, game.defaults, seats, events.slice(0, length));
}

const neverAccuse: Dawdler<Cluedo> = (legal, _state, random) =>
  pick(
    legal.filter(({ type }) => type !== "accuse"),
    random,
  );

const neverScore: Dawdler<Nox> = (legal, { context }, random) =>
  pickBest(
    legal,
    ({ card, row, onto }) => {
      const before = itemAt(context.rows, row);
      return rowScore(before) - rowScore(lay(before, card, onto));
    },
    random,
  );

/** Legal six-player records of any length, by players who do all that they can not to win. */
export const LONG_GAMES: Readonly<Record<string, (length: number) => GameRecord>> = {
  cluedo: (length) => dragOut(cluedo, neverAccuse, length),
  nox: (length) => dragOut(nox, neverScore, length),
};
