import { askedSeat, type CluedoState } from "@parlour/cluedo";
import { capitalised, type Wording } from "./wording";

/** Whose move it is and what is awaited, for a viewer who has nothing to decide. */
export function waitingText({ t, person }: Wording, { value, context }: CluedoState): string {
  switch (value) {
    case "deal":
      return t("wait.deal");
    case "solved":
    case "unsolved":
      return t("wait.opening");
    case "over": {
      const [winner] = context.winners;
      return winner === undefined ? t("log.unsolved") : capitalised(t("log.won", person(winner)));
    }
    case "refute":
      return capitalised(t("wait.refute", person(askedSeat(context))));
    default:
      return capitalised(t(`wait.${value === "reveal" ? "clue" : value}`, person(context.turn)));
  }
}
