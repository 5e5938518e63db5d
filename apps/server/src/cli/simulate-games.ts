import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { itemAt, seededRandom, selfPlay, writeRecord } from "@parlour/engine";
import type { GameTypes, Level, Random } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { makeFolder } from "@parlour/store";
import { Presets, SingleBar } from "cli-progress";
import { causeOf, CommandError } from "./errors";
import { columns, counted } from "./terminal";

export interface Simulation {
  readonly id: GameId;
  readonly options: GameTypes["options"];
  readonly levels: readonly Level[];
  readonly games: number;
  readonly seed: string;
  readonly out: string | undefined;
}

export interface Tally {
  /** By seat. A shared win counts for each who shares it. */
  readonly wins: number[];
  shared: number;
  unwon: number;
}

export function playGames(simulation: Simulation): Tally {
  const { id, options, levels, games, seed, out } = simulation;
  const game = GAMES[id];
  const bots = levels.map((level) => game.bots[level]);
  const seats = levels.map((level, seat) => ({ name: `Bot ${seat}`, bot: level }));
  const tally: Tally = { wins: levels.map(() => 0), shared: 0, unwon: 0 };
  if (out !== undefined) writeInto(out, () => makeFolder(out));

  const progress = startProgress(games, "games");
  try {
    for (let number = 1; number <= games; number++) {
      const { events, state } = selfPlay(game, options, bots, randomFor(seed, number));
      const winners = game.winners(state);
      for (const seat of winners) tally.wins[seat] = itemAt(tally.wins, seat) + 1;
      if (winners.length > 1) tally.shared++;
      if (winners.length === 0) tally.unwon++;
      if (out !== undefined) {
        const name = `${id}-${String(number).padStart(Math.max(4, String(games).length), "0")}.json`;
        const record = JSON.stringify(writeRecord(id, options, seats, events));
        writeInto(out, () => writeFileSync(join(out, name), `${record}\n`));
      }
      progress.advance();
    }
  } finally {
    progress.stop();
  }
  return tally;
}

/** Hashed, so that a game is the same however many are played, and near seeds share no games. */
function randomFor(seed: string, number: number): Random {
  return seededRandom(createHash("sha256").update(`${seed}:${number}`).digest().readInt32BE());
}

function writeInto(folder: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const message = `Records cannot be written into "${folder}": ${causeOf(error)}. Give --out another folder.`;
    throw new CommandError(message);
  }
}

export function describeWins(simulation: Simulation, { wins, shared, unwon }: Tally): string[] {
  const { id, levels, games, seed, out } = simulation;
  const seats = wins.map((won, seat) => [
    String(seat),
    itemAt(levels, seat),
    String(won),
    `${((100 * won) / games).toFixed(1)}%`,
  ]);
  return [
    `${GAMES[id].title}: ${counted(games, "game")}, seed ${seed}.`,
    ...columns([["seat", "bot", "wins", "share"], ...seats]).map((line) => `  ${line}`),
    ...(shared > 0 ? [`A shared win (${counted(shared, "game")}) counts for each winner.`] : []),
    ...(unwon > 0 ? [`Nobody won ${counted(unwon, "game")}.`] : []),
    ...(out === undefined ? [] : [`Wrote ${counted(games, "record")} into ${out}`]),
  ];
}

interface Progress {
  advance(): void;
  stop(): void;
}

/** A bar on standard error that clears itself. It draws nothing unless that is a terminal. */
function startProgress(total: number, unit: string): Progress {
  const bar = new SingleBar(
    {
      format: `{bar} {value}/{total} ${unit}, {eta_formatted} to go`,
      barsize: 30,
      etaBuffer: 100,
      clearOnComplete: true,
      // Cut the line to fit, as switching wrapping off would outlast a Ctrl+C.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return { advance: () => bar.increment(), stop: () => bar.stop() };
}
