import {
  hasClueCards,
  hasSpares,
  isOpenClue,
  isRoom,
  OPEN_CLUES,
  type Cluedo,
  type CluedoContext,
  type CluedoEvent,
} from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import { useLocale, type Locale, type Narrator } from "@parlour/ui";
import { useMemo } from "react";
import { capitalised, wordingFor, type Wording } from "./wording";

/** The sentences for an event, given the position just before it. */
function tell(words: Wording, event: CluedoEvent, before: CluedoContext): (string | false)[] {
  const { t, card, person, theory } = words;
  switch (event.type) {
    case "dealt": {
      const hand = words.you === null ? [] : itemAt(event.hands, words.you);
      const cards = words.cards(hand.filter((each) => each !== null));
      return [
        t("log.dealt"),
        hasSpares(before.seats) && t("log.spares"),
        cards !== "" && t("log.yourHand", { cards }),
      ];
    }
    case "rolled": {
      const [first, second] = event.dice;
      const key = hasClueCards(before) && first === 1 ? "log.rolledGlass" : "log.rolled";
      return [t(key, { ...person(event.seat), first, second, total: first + second })];
    }
    case "clueDrawn":
      return [
        isOpenClue(event.clue)
          ? t("log.openClue", { ...person(event.seat), kind: OPEN_CLUES[event.clue] })
          : t("log.clue", { ...person(event.seat), card: card(event.clue, "named") }),
      ];
    case "revealed":
      return [
        event.holder === null
          ? t("log.unheld", { card: card(event.card, "named") })
          : t("log.revealed", { ...person(event.holder), card: card(event.card, "named") }),
      ];
    case "moved": {
      const end = event.path.at(-1);
      const mover = person(event.seat);
      if (isRoom(end)) return [t("log.entered", { ...mover, room: card(end, "into") })];
      return [
        end ? t("log.walked", { ...mover, steps: event.path.length }) : t("log.stuck", mover),
      ];
    }
    case "tookPassage":
      return [t("log.passage", { ...person(event.seat), room: card(event.to, "into") })];
    case "suggested":
      return [t("log.suggested", { ...person(event.seat), theory: theory(event) })];
    case "passed": {
      const isLast = (event.seat + 1) % before.seats === before.turn;
      return [t("log.passed", person(event.seat)), isLast && t("log.unrefuted")];
    }
    case "peeked": {
      const look = {
        ...person(event.seat),
        place: String(itemAt(before.sparesSeen, event.seat) + 1),
      };
      return [
        event.card
          ? t("log.sawSpare", { ...look, card: card(event.card, "named") })
          : t("log.peeked", look),
      ];
    }
    case "refuted": {
      const both = { ...person(event.seat), ...words.asker(before.turn) };
      return [
        event.card
          ? t("log.shown", { ...both, card: card(event.card, "named") })
          : t("log.refuted", both),
      ];
    }
    case "accused":
      return [
        t(event.correct ? "log.right" : "log.wrong", {
          ...person(event.seat),
          theory: theory(event),
        }),
        event.envelope !== undefined && t("log.envelope", { theory: theory(event.envelope) }),
      ];
    case "turnEnded":
      return [];
    case "ended": {
      const [winner] = event.winners;
      return [winner === undefined ? t("log.unsolved") : words.win(winner, "log")];
    }
  }
}

export function narratorIn(locale: Locale): Narrator<Cluedo> {
  return ({ events, states, viewer, seats }, index) => {
    const [deal] = events;
    const event = itemAt(events, index);
    const words = wordingFor(locale, {
      suspects: deal?.type === "dealt" ? deal.pawns : [],
      names: seats.map(({ name }) => name),
      you: viewer === "all" ? null : viewer,
      isStandInWin:
        event.type === "ended" && event.winners.some((seat) => seats[seat]?.hasForfeited),
    });
    const sentences = tell(words, event, itemAt(states, index).context);
    return (
      sentences
        .filter((each) => each !== false)
        .map(capitalised)
        .join(" ") || null
    );
  };
}

export function useNarrator(): Narrator<Cluedo> {
  const locale = useLocale();
  return useMemo(() => narratorIn(locale), [locale]);
}
