import { quoted } from "./file-error";
import type { Game, GameTypes } from "./game";

export type ReadOptions<T extends GameTypes> =
  | { readonly options: T["options"] }
  | { readonly code: "unknown-option" | "bad-option"; readonly message: string };

/** Fills in the defaults. An unknown option is refused, as ignoring it would misjudge the game. */
export function readOptions<T extends GameTypes>(
  game: Pick<Game<T>, "id" | "defaults">,
  given: Readonly<Record<string, unknown>>,
): ReadOptions<T> {
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(game.defaults, name)) {
      const known = Object.keys(game.defaults).join(", ");
      const message = `${game.id} has no option ${quoted(name)}; it has: ${known}.`;
      return { code: "unknown-option", message };
    }
    if (typeof value !== "boolean") {
      return { code: "bad-option", message: `The option ${name} must be true or false.` };
    }
  }
  return { options: { ...game.defaults, ...given } };
}
