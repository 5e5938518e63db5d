import {
  cardsOf,
  type Evidence,
  type Card,
  type NotebookGrid,
  type Suspect,
  type Triple,
} from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import type { NotebookMarks } from "@parlour/ui";
import { ownerName } from "../notebook/Row";
import { whereaboutsOf } from "../notebook/whereabouts";
import { pileOf, type Wording } from "../words/wording";

/** A word or two on a card in a picker. */
export interface Tag {
  readonly text: string;
  /** Whose name the text is. */
  readonly holder?: Suspect | undefined;
  /** In full, where the text is clipped short. */
  readonly spoken?: string;
  readonly tone: "cleared" | "likely" | "plain";
}

export function tagOf(
  words: Wording,
  grid: NotebookGrid,
  marks: NotebookMarks["marks"],
  card: Card,
): Tag | undefined {
  const { t } = words;
  const where = whereaboutsOf(grid, marks, card);
  switch (where.is) {
    case "envelope":
      return { text: t("known.envelope"), tone: "likely" };
    case "cleared":
      return { text: t("known.cleared"), tone: "cleared" };
    case "open":
      return where.chance ? { text: words.percent(where.chance), tone: "plain" } : undefined;
    case "held":
      if (where.seat === words.you) return { text: t("known.yours"), tone: "cleared" };
      if (pileOf(words, where.seat)) return { text: ownerName(words, where.seat), tone: "cleared" };
      return {
        text: words.names[where.seat] ?? "",
        holder: words.suspects[where.seat],
        spoken: t("known.held", words.person(where.seat)),
        tone: "cleared",
      };
  }
}

/** Who has already seen a card that could be shown to `asker`. */
export function showingTag({ t, who }: Wording, grid: NotebookGrid, card: Card, asker: Seat): Tag {
  const { shownTo } = grid.rows[card];
  if (shownTo.length === grid.seats - 1) return { text: t("choose.shownToAll"), tone: "likely" };
  if (shownTo.includes(asker)) {
    return {
      text: t("choose.shownBefore"),
      spoken: t("choose.shownBeforeTo", { asker: who(asker) }),
      tone: "likely",
    };
  }
  return {
    text: t(shownTo.length > 0 ? "choose.shownToOthers" : "choose.neverShown"),
    tone: "plain",
  };
}

/** A line for each accused card that the accuser has seen outside the envelope, whatever the help. */
export function warningsFor(words: Wording, { findings }: Evidence, accused: Triple): string[] {
  return cardsOf(accused).flatMap((card) => {
    const seen = findings.find(
      ({ source, cards }) =>
        ["inHand", "shown", "revealed"].includes(source) && cards.includes(card),
    );
    if (!seen) return [];
    return words.t(seen.source === "inHand" ? "choose.youHold" : "choose.youSaw", {
      card: words.card(card, "named"),
    });
  });
}
