import { cardsOf, isRoom, SUSPECTS, type CluedoState, type Place } from "@parlour/cluedo";
import { itemAt, type State } from "@parlour/engine";
import { topsOf, type NoxState } from "@parlour/nox";
import type { GameId } from "./ids";

/** How a game stands, in plain English for a terminal. */
export interface Standings {
  readonly headings: readonly string[];
  /** For each seat, a cell under each heading. */
  readonly seats: readonly (readonly string[])[];
  readonly remarks: readonly string[];
}

export const GAME_TITLES: Readonly<Record<GameId, string>> = { cluedo: "Cluedo", nox: "Nox" };

const STANDINGS: Readonly<Record<GameId, (state: State) => Standings>> = {
  cluedo: (state) => cluedoStandings(state as CluedoState),
  nox: (state) => noxStandings(state as NoxState),
};

export function standingsOf(id: GameId, state: State): Standings {
  return STANDINGS[id](state);
}

function cluedoStandings({ context, status }: CluedoState): Standings {
  const { suspects, pawns, weapons, out, envelope } = context;
  const nameOf = (place: Place): string => (isRoom(place) ? place : `[${place.join(", ")}]`);
  const list = (places: [string, Place][]): string =>
    places.map(([piece, place]) => `${piece} ${nameOf(place)}`).join(", ");
  const idle = SUSPECTS.filter((suspect) => !suspects.includes(suspect));
  return {
    headings: ["pawn", "place", ""],
    seats: suspects.map((suspect, seat) => [
      suspect,
      nameOf(pawns[suspect]),
      out.includes(seat) ? "accused wrongly" : "",
    ]),
    remarks: [
      ...(idle.length > 0 ? [`Other pawns: ${list(idle.map((pawn) => [pawn, pawns[pawn]]))}`] : []),
      `Weapons: ${list(Object.entries(weapons))}`,
      ...(status === "done" && envelope ? [`Envelope: ${cardsOf(envelope).join(", ")}`] : []),
    ],
  };
}

function noxStandings({ context: { totals, rows, rounds } }: NoxState): Standings {
  return {
    headings: ["total", "top cards"],
    seats: rows.map((row, seat) => [String(itemAt(totals, seat)), topsOf(row).join(" ")]),
    remarks: [`Rounds scored: ${rounds.length}`],
  };
}
