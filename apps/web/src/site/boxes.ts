import { SUSPECTS, type CLUEDO_SEATS, type Suspect } from "@parlour/cluedo";
import type { GameId } from "@parlour/games";
import type { NOX_SEATS } from "@parlour/nox";

/** What the side of a game's box would say. The site needs it before the game itself has loaded. */
interface BoxSide {
  readonly seats: { readonly min: number; readonly max: number };
  /** How many sit at a table that is made in one click. */
  readonly usualSeats: number;
  readonly suspects: readonly Suspect[];
  readonly hasNotebook: boolean;
}

export const BOXES: Readonly<Record<GameId, BoxSide>> = {
  cluedo: {
    seats: { min: 3, max: 6 } satisfies typeof CLUEDO_SEATS,
    usualSeats: 4,
    suspects: SUSPECTS,
    hasNotebook: true,
  },
  nox: {
    seats: { min: 2, max: 6 } satisfies typeof NOX_SEATS,
    usualSeats: 3,
    suspects: [],
    hasNotebook: false,
  },
};
