import { cardsOf, factsFrom, type Card, type NotebookGrid, type Triple } from "@parlour/cluedo";
import { range, type Seat } from "@parlour/engine";
import type { NotebookMarks } from "@parlour/ui";
import { keyOf, NAME_COLUMN, signOf, type Sign } from "../notebook/pencil";
import type { Evidence } from "../notebook/solver";
import type { Wording } from "../words/wording";

/** A word or two on a card in a picker. */
export interface Tag {
  readonly text: string;
  /** In full, where the text is clipped short. */
  readonly spoken?: string;
  readonly tone: "cleared" | "likely" | "plain";
}

/** What the notebook knows of a card. Where it is silent, its owner's marks speak. */
export function tagOf(
  words: Wording,
  grid: NotebookGrid,
  marks: NotebookMarks["marks"],
  card: Card,
): Tag | undefined {
  const { t } = words;
  const { seats } = grid;
  const { cells } = grid.rows[card];
  const own = (owner: number): Sign | undefined => signOf(marks[keyOf({ card, owner }, seats)]);
  const envelope = cells[seats];
  if (envelope?.mark === "has") return { text: t("known.envelope"), tone: "likely" };
  const holder =
    range(seats).find((seat) => cells[seat]?.mark === "has") ??
    range(seats).find((seat) => own(seat) === "v" && cells[seat]?.mark === "unknown");
  if (holder === words.you) return { text: t("known.yours"), tone: "cleared" };
  if (holder !== undefined) {
    return {
      text: words.names[holder] ?? "",
      spoken: t("known.held", words.person(holder)),
      tone: "cleared",
    };
  }
  if (envelope?.mark === "lacks" || own(seats) === "x" || own(NAME_COLUMN) === "x")
    return { text: t("known.cleared"), tone: "cleared" };
  if (own(seats) === "v") return { text: t("known.envelope"), tone: "likely" };
  return envelope?.chance ? { text: words.percent(envelope.chance), tone: "plain" } : undefined;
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
export function warningsFor(
  words: Wording,
  { events, viewer }: Evidence,
  accused: Triple,
): string[] {
  const { findings } = factsFrom(events, viewer);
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
