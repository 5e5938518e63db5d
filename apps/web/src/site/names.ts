import { itemAt } from "@parlour/engine";
import { PLACEHOLDER, type PublicSeat } from "@parlour/table";
import { useSiteText } from "./messages";

const LOT = Math.random();

/** A name for someone who has given none. */
export function useSuggestedName(): string {
  const names = useSiteText()("name.suggestions").split(", ");
  return itemAt(names, Math.floor(LOT * names.length));
}

export function useBotNames(): string[] {
  return useSiteText()("name.bots").split(", ");
}

/** The seats with `removed`, a word of the page's language, for each erased name. Several are numbered. */
export function withRemovedNames<Seat extends Pick<PublicSeat, "name">>(
  seats: readonly Seat[],
  removed: string,
): readonly Seat[] {
  const erased = seats.filter(({ name }) => name === PLACEHOLDER);
  if (erased.length === 0) return seats;
  return seats.map((seat) => {
    const number = erased.indexOf(seat) + 1;
    return number === 0 ? seat : { ...seat, name: number === 1 ? removed : `${removed} ${number}` };
  });
}
