import { LEVELS, type Level } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { GAME_IDS, MANIFESTS } from "@parlour/games-ui";

/** One person against bots. Whatever is left out is as usual. */
export interface QuickGame {
  readonly game: GameId;
  readonly level: Level;
  readonly seats?: number;
  readonly role?: string;
  readonly help?: string;
  readonly options?: Readonly<Record<string, boolean>>;
}

export function setUpAddress(game: GameId): string {
  return `/local?game=${game}`;
}

/** Opening it starts the game at once. */
export function quickGameAddress({ game, level, seats, role, help, options }: QuickGame): string {
  const query = new URLSearchParams({ game, bots: level });
  for (const [key, value] of Object.entries({ seats, role, help, ...options })) {
    if (value !== undefined) query.set(key, String(value));
  }
  return `/local?${query.toString()}`;
}

export type Wanted =
  | { readonly type: "list" | "playOn" }
  | { readonly type: "saved"; readonly id: string }
  | { readonly type: "setUp"; readonly game: GameId }
  | ({ readonly type: "quick" } & QuickGame);

/** A bad value counts as left out. */
export function readAddress(search: string): Wanted {
  const query = new URLSearchParams(search);
  const id = query.get("id");
  if (id) return { type: "saved", id };
  if (query.get("from") === "replay") return { type: "playOn" };
  const among = <Value extends string>(key: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => value === query.get(key));
  const game = among("game", GAME_IDS);
  if (!game) return { type: "list" };
  const level = among("bots", LEVELS);
  if (!level) return { type: "setUp", game };

  const { words, seats: range } = MANIFESTS[game];
  const { roles, help, options } = words.en;
  const seats = Number(query.get("seats"));
  const chosen = Object.keys(options).filter((option) => among(option, ["true", "false"]));
  return {
    type: "quick",
    game,
    level,
    seats: Number.isInteger(seats) && seats >= range.min && seats <= range.max ? seats : undefined,
    role: among("role", Object.keys(roles?.names ?? {})),
    help: among("help", Object.keys(help?.levels ?? {})),
    options: Object.fromEntries(chosen.map((option) => [option, query.get(option) === "true"])),
  };
}
