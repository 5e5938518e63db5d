import { itemAt, pick, seededRandom } from "@parlour/engine";
import { GAME_IDS, GAMES, type GameId } from "@parlour/games";
import type { StoredEntry } from "@parlour/store";
import { createTable, decide, decideDuty, nextDuty, Refusal } from "@parlour/table";
import type { Decision, TableState, World } from "@parlour/table";
import { History } from "./history";

const HOST = { id: "host", name: "Host", bot: false };
const FOLDED_OF_EACH = 2_000;
const MOVES = 150;

/** The entries of a short game of random moves, as the store would give them back. */
function throwAwayGame(game: GameId): StoredEntry[] {
  const random = seededRandom(1);
  const world: World = {
    now: Date.now(),
    random,
    maxEntries: Infinity,
    awaySince: () => null,
    outages: [],
    newTableId: () => "",
  };
  const entries: StoredEntry[] = [];
  const take = (decision: Decision): TableState => {
    if (decision instanceof Refusal) throw decision;
    entries.push(...decision.map(({ entry }) => entry));
    return itemAt(decision, decision.length - 1).state;
  };
  let state = take(createTable(HOST, game, {}, world));
  for (let seat = 0; seat < GAMES[game].seats.min; seat++) {
    state = take(decide(state, HOST, { type: "addBot", level: "easy" }, world));
  }
  state = take(decide(state, HOST, { type: "start" }, world));
  for (let move = 0; move < MOVES; move++) {
    const duty = nextDuty(state, 0);
    if (duty?.task !== "bot" || !state.play) break;
    // Mostly the first legal move, as a random one would soon end a game with a wrong guess.
    const legal = state.rules.legal(state.play, duty.seat);
    const command = random(20) === 0 ? pick(legal, random) : itemAt(legal, 0);
    state = take(decideDuty(state, { ...duty, command }, world));
  }
  return JSON.parse(JSON.stringify(entries)) as StoredEntry[];
}

/**
 * Folds some throw-away tables before the port opens. After a restart every open page asks for its
 * table at once, and V8 folds a stream several times slower until it has compiled the way.
 */
export function warmUp(): void {
  for (const game of GAME_IDS) {
    const entries = throwAwayGame(game);
    for (let folded = 0; folded < FOLDED_OF_EACH; folded += entries.length) {
      const history = new History();
      for (const entry of entries) history.add(entry);
    }
  }
}
