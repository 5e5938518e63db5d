// What "Play against bots" deals, as this browser remembers it for each game.
import { LEVELS, type Level } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { MANIFESTS } from "@parlour/games-ui";
import { readPreference, usePreference, writePreference } from "@parlour/ui";

export interface QuickOptions {
  readonly level: Level;
  readonly seats: number;
  /** Left out, the table gives the first that is free. */
  readonly role?: string;
  readonly help?: string;
  readonly options: Readonly<Record<string, boolean>>;
}

/** One level for both games, as the first release kept it. */
const SHARED_LEVEL = "bots.level";

const keyOf = (game: GameId, name: string): string => `quick.${game}.${name}`;

function knownLevel(saved: string): Level {
  return LEVELS.find((level) => level === saved) ?? LEVELS[0];
}

export function useQuickLevel(game: GameId): Level {
  const [shared] = usePreference(SHARED_LEVEL, "");
  return knownLevel(usePreference(keyOf(game, "level"), shared)[0]);
}

export function readQuickOptions(game: GameId): QuickOptions {
  const { seats, usualSeats, defaults, words } = MANIFESTS[game];
  const oneOf = (name: string, known: object = {}): string | undefined =>
    Object.keys(known).find((value) => value === readPreference(keyOf(game, name), ""));
  const count = readPreference(keyOf(game, "seats"), usualSeats);
  return {
    level: knownLevel(readPreference(keyOf(game, "level"), readPreference(SHARED_LEVEL, ""))),
    seats: count >= seats.min && count <= seats.max ? count : usualSeats,
    role: oneOf("role", words.en.roles?.names),
    help: oneOf("help", words.en.help?.levels) ?? defaults.help,
    options: Object.fromEntries(
      Object.entries(defaults.options).map(([name, usual]) => [
        name,
        readPreference(keyOf(game, `option.${name}`), usual),
      ]),
    ),
  };
}

export function saveQuickOptions(game: GameId, changes: Partial<QuickOptions>): void {
  const { options = {}, ...plain } = changes;
  for (const [name, value] of Object.entries(plain)) writePreference(keyOf(game, name), value);
  for (const [name, isOn] of Object.entries(options)) {
    writePreference(keyOf(game, `option.${name}`), isOn);
  }
}
