import { seededRandom, type Random } from "@parlour/engine";
import { GAME_IDS, GAMES, type GameId } from "@parlour/games";
import type { StoredEntry } from "@parlour/store";
import { addBot, settingsWith, start } from "./commands/gathering";
import { judged } from "./commands/playing";
import { Draft } from "./draft";
import { Stream } from "./stream";

const HOST = "host";
const SEATS = 4;
const FOLDED_OF_EACH = 2_000;

/** The entries of a game between `easy` bots, as the store would give them back. */
function throwAwayGame(id: GameId, random: Random): StoredEntry[] {
  const game = GAMES[id];
  const settings = settingsWith(game, undefined, {});
  const event = { type: "created", game: id, settings, guest: HOST };
  const first: StoredEntry = { seq: 1, at: Date.now(), kind: "table", event };
  const draft = new Draft(new Stream(id, first), first.at, random);
  for (let seat = 0; seat < SEATS; seat++) addBot(draft, HOST, "easy");
  start(draft, HOST);
  while (draft.state.phase === "playing") {
    const { log, version } = draft.state;
    const seat = game.awaited(draft.play) ?? 0;
    const [events, legal] = [log.sight(seat, version), game.legal(draft.play, seat)];
    const command = game.bots.easy.choose({ seat, options: game.defaults, events, legal }, random);
    draft.move(judged(draft, seat, command));
    draft.sign({ guest: HOST, id: String(version), command: command.type });
  }
  return JSON.parse(JSON.stringify([first, ...draft.entries])) as StoredEntry[];
}

/**
 * Folds some throw-away tables before the port opens. After a restart every open page asks for its
 * table at once, and V8 folds a stream several times slower until it has compiled the way.
 */
export function warmUp(): void {
  for (const id of GAME_IDS) {
    const entries = throwAwayGame(id, seededRandom(1));
    for (let folded = 0; folded < FOLDED_OF_EACH; folded += entries.length) Stream.of(id, entries);
  }
}
