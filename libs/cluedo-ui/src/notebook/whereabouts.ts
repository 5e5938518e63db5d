import type { Card, NotebookGrid, Owner } from "@parlour/cluedo";
import { range, type Seat } from "@parlour/engine";
import type { NotebookMarks } from "@parlour/ui";
import { keyOf, NAME_COLUMN, signOf, type Sign } from "./pencil";

/** A notebook's row in brief. */
export type Whereabouts =
  | { readonly is: "held"; readonly seat: Seat; readonly byPencil: boolean }
  | { readonly is: "envelope" | "cleared"; readonly byPencil: boolean }
  | {
      readonly is: "open";
      /** The seats that may still hold it. */
      readonly seats: readonly Seat[];
      /** That it is in the envelope, at the level `odds`. */
      readonly chance: number | null;
    };

/** What the notebook knows of a card. Where it is silent, its owner's marks speak. */
export function whereaboutsOf(
  { rows, seats }: NotebookGrid,
  marks: NotebookMarks["marks"],
  card: Card,
): Whereabouts {
  const { cells } = rows[card];
  const own = (owner: Owner): Sign | undefined => signOf(marks[keyOf({ card, owner }, seats)]);
  const envelope = cells[seats];
  if (envelope?.mark === "has") return { is: "envelope", byPencil: false };
  const seen = cells.findIndex(({ mark }) => mark === "has");
  if (seen >= 0) return { is: "held", seat: seen, byPencil: false };
  const open = range(seats).filter((seat) => cells[seat]?.mark === "unknown");
  const pencilled = open.find((seat) => own(seat) === "v");
  if (pencilled !== undefined) return { is: "held", seat: pencilled, byPencil: true };
  if (envelope?.mark === "lacks") return { is: "cleared", byPencil: false };
  if (own(seats) === "x" || own(NAME_COLUMN) === "x") return { is: "cleared", byPencil: true };
  if (own(seats) === "v") return { is: "envelope", byPencil: true };
  return {
    is: "open",
    seats: open.filter((seat) => own(seat) !== "x"),
    chance: envelope?.chance ?? null,
  };
}
