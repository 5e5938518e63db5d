import { itemAt } from "@parlour/engine";
import { FULL_ROW, type EventOf, type Nox, type NoxContext } from "@parlour/nox";
import type { Locale, Narrator } from "@parlour/ui";
import { outcomeOf } from "./outcome";
import { sentences, Words } from "./words";

function dealt(words: Words, before: NoxContext, { first, hands }: EventOf<"dealt">): string {
  const { t } = words;
  const round = before.rounds.length + 1;
  const hand = hands.find((_, seat) => words.isYou(seat));
  return sentences(
    words.isYou(first)
      ? t("log.dealtYou", { round })
      : t("log.dealt", { round, name: words.name(first) }),
    hand !== undefined && t("log.hand", { cards: words.cards(hand) }),
  );
}

function whereTo(words: Words, { seat, row }: EventOf<"played">): string {
  if (words.isYou(row)) return words.t(seat === row ? "log.inYourOwnRow" : "log.inYourRow");
  return seat === row ? words.t("log.inOwnRow") : words.t("log.inRowOf", { name: words.name(row) });
}

function played(words: Words, context: NoxContext, event: EventOf<"played">): string {
  const { t } = words;
  const { seat, card, onto } = event;
  const { row, before, after, merges, endsRound } = outcomeOf(context, event);
  const values = { card, name: words.name(seat), where: whereTo(words, event) };
  return sentences(
    onto === null
      ? t(words.isYou(seat) ? "log.youLay" : "log.lays", values)
      : t(words.isYou(seat) ? "log.youCover" : "log.covers", { ...values, onto }),
    merges && t("log.merge"),
    after !== before && t("log.worth", { score: after }),
    endsRound && t(row.length === FULL_ROW ? "log.sixth" : "log.lastCard"),
  );
}

function drew(words: Words, before: NoxContext, { seat, card }: EventOf<"drew">): string {
  const { t } = words;
  return sentences(
    card !== null &&
      t(words.isYou(seat) ? "log.youDraw" : "log.draws", { card, name: words.name(seat) }),
    before.deck === 1 && t("log.deckEmpty"),
  );
}

function scored(words: Words, before: NoxContext, event: EventOf<"scored">): string {
  const results = event.points.map((points, seat) =>
    words.t("log.result", {
      name: words.name(seat),
      points,
      total: itemAt(before.totals, seat) + points,
    }),
  );
  return words.t("log.scored", { round: before.rounds.length + 1, results: results.join(";\n") });
}

function ended(words: Words, { totals }: NoxContext, { winners }: EventOf<"ended">): string {
  const byStandIn = words.standInWin(winners);
  if (byStandIn) return `${byStandIn}.`;
  const winner = itemAt(winners, 0);
  const total = itemAt(totals, winner);
  if (winners.length > 1) return words.t("log.share", { names: words.names(winners), total });
  return words.t(words.isYou(winner) ? "log.youWin" : "log.wins", {
    name: words.name(winner),
    total,
  });
}

export function narratorIn(locale: Locale): Narrator<Nox> {
  return (moment, index) => {
    const words = new Words(locale, moment);
    const event = itemAt(moment.events, index);
    const { context } = itemAt(moment.states, index);
    switch (event.type) {
      case "dealt":
        return dealt(words, context, event);
      case "played":
        return played(words, context, event);
      case "drew":
        return drew(words, context, event) || null;
      case "scored":
        return scored(words, context, event);
      case "ended":
        return ended(words, context, event);
    }
  };
}
