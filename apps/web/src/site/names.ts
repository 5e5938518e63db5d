import { itemAt } from "@parlour/engine";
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
