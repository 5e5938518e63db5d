import { cardsOf, kindOf } from "@parlour/cluedo";
import type { AnsweredSuggestion, Card, DailyCase, Premise } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import { listOf } from "@parlour/ui";
import { capitalised } from "../words/wording";
import { cardsLeft, marksThatMatter } from "./progress";
import { noneOf, type CaseWording } from "./wording";

export function answersText(words: CaseWording, suggestion: AnsweredSuggestion): string {
  const { text, person } = words;
  const { passed, refuter, shown } = suggestion;
  const passes = passed.map((seat) => text("evidence.passed", person(seat)));
  let last = text("evidence.unrefuted");
  if (refuter !== null) {
    last = shown
      ? text("evidence.showedYou", { ...person(refuter), card: words.card(shown, "named") })
      : text("evidence.showed", person(refuter));
  }
  return [...passes, last].map(capitalised).join(" ");
}

export function suggestionText(words: CaseWording, suggestion: AnsweredSuggestion): string {
  const asked = { ...words.person(suggestion.asker), cards: words.cards(cardsOf(suggestion)) };
  return `${capitalised(words.text("evidence.whole", asked))} ${answersText(words, suggestion)}`;
}

/** What is only supposed is cited as such, lest it be read as proved. */
type Cited = Omit<Premise, "source"> & { readonly source: Premise["source"] | "supposed" };

function premisesOf({ steps }: DailyCase, at: number): Cited[] {
  return itemAt(steps, at).premises.map((premise) =>
    premise.source === "step" && steps[premise.index]?.rule === "supposing"
      ? { ...premise, source: "supposed" }
      : premise,
  );
}

/** A clause, with the suggestions and steps that it comes from in brackets. */
function cited({ text, locale }: CaseWording, clause: string, premises: readonly Cited[]): string {
  const sources = (["shown", "passed", "step", "supposed"] as const).flatMap((source) => {
    const indices = premises
      .filter((premise) => premise.source === source)
      .map(({ index }) => index);
    const numbers = [...new Set(indices)]
      .sort((left, right) => left - right)
      .map((index) => `${index + 1}`);
    if (numbers.length === 0) return [];
    const many = numbers.length > 1 ? "yes" : "no";
    return text(`step.from.${source}`, { many, numbers: listOf(locale, numbers) });
  });
  return sources.length > 0 ? `${clause} (${sources.join("; ")})` : clause;
}

function denied(words: CaseWording, cards: readonly Card[]): { either: string; many: string } {
  const either = noneOf(
    words.locale,
    cards.map((card) => words.card(card, "named")),
  );
  return { either, many: cards.length > 1 ? "yes" : "no" };
}

/** One sentence for each owner's ticks, and one for its crosses. */
function premiseSentences(words: CaseWording, premises: readonly Cited[]): string[] {
  const { text } = words;
  const groups = new Map<string, Cited[]>();
  for (const premise of premises.toSorted((left, right) => left.owner - right.owner)) {
    const key = `${premise.owner} ${premise.has}`;
    groups.set(key, [...(groups.get(key) ?? []), premise]);
  }
  return [...groups.values()].map((group) => {
    const { owner, has } = itemAt(group, 0);
    const cards = group.map((premise) => premise.card);
    const about = { ...denied(words, cards), cards: words.cards(cards) };
    const clause =
      owner === words.suspects.length
        ? text(has ? "step.inEnvelope" : "step.notInEnvelope", about)
        : text(has ? "step.holds" : "step.lacks", { ...words.person(owner), ...about });
    return `${cited(words, clause, group)}.`;
  });
}

function sentencesOf(words: CaseWording, found: DailyCase, at: number): string[] {
  const { text, person } = words;
  const { steps, suggestions, handSizes } = found;
  const step = itemAt(steps, at);
  const { does, owner } = step;
  const premises = premisesOf(found, at);
  const subject = itemAt(step.cards, 0);
  const card = words.card(subject, "named");
  const crossed = denied(
    words,
    marksThatMatter(steps, at).map((mark) => mark.card),
  );
  const isEnvelope = owner === handSizes.length;

  switch (step.rule) {
    case "supposing":
      return [text("step.supposing", { card })];
    case "refuting":
      return [
        text("step.refuting", { card, number: steps.findIndex((each) => each.isSupposed) + 1 }),
      ];
    case "answer": {
      const index = step.suggestion ?? 0;
      const cards = words.cards(cardsOf(itemAt(suggestions, index)));
      return [
        text("step.answer", { ...person(owner), number: index + 1, cards }),
        ...premiseSentences(words, premises),
        text(does === "tick" ? "step.mustHold" : "step.answerClash", { ...person(owner), card }),
      ];
    }
    case "place": {
      const places = premises.map((premise, place) => {
        const isSeat = premise.owner < handSizes.length;
        const clause = isSeat ? text("step.notWith", person(premise.owner)) : text("step.notThere");
        return cited(words, place > 0 ? text("step.nor", { place: clause }) : clause, [premise]);
      });
      const where = text("step.whereIs", { card, nowhere: places.join(", ") });
      if (does === "clash") return [where, text("step.placeClash")];
      return [
        where,
        isEnvelope
          ? words.t("reason.inEnvelope", { card })
          : text("step.mustHold", { ...person(owner), card }),
      ];
    }
    case "kind": {
      const key = ({ tick: "kindTick", cross: "kindCross", clash: "kindClash" } as const)[does];
      const about = { ...crossed, kind: kindOf(subject), card: words.card(subject) };
      return [...premiseSentences(words, premises), text(`step.${key}`, about)];
    }
    case "hand": {
      const hand = { ...person(owner), size: itemAt(handSizes, owner) };
      if (does === "cross")
        return [
          ...premiseSentences(words, premises),
          text("step.handCross", { ...hand, ...crossed }),
        ];
      // The crosses that were seen are many, and are all in the notebook.
      const left = text("step.handLeft", { ...hand, cards: words.cards(cardsLeft(step)) });
      return [
        `${cited(
          words,
          left,
          premises.filter(({ source }) => source === "step" || source === "supposed"),
        )}.`,
        text(does === "tick" ? "step.handTick" : "step.handClash", hand),
      ];
    }
  }
}

/** For a step that is read alone: the supposition that it stands under, if it does. */
export function suppositionText(
  words: CaseWording,
  { steps }: DailyCase,
  at: number,
): string | undefined {
  const opening = steps.slice(0, at).findLast(({ rule }) => rule === "supposing");
  if (!opening || !itemAt(steps, at).isSupposed) return undefined;
  return words.text("step.stillSupposing", { card: words.card(itemAt(opening.cards, 0), "named") });
}

/** A step in plain sentences: what it rests on, and what follows from that. */
export function stepText(
  words: CaseWording,
  found: DailyCase,
  at: number,
): { because: string; so: string } {
  const sentences = sentencesOf(words, found, at).map(capitalised);
  return { because: sentences.slice(0, -1).join(" "), so: itemAt(sentences, sentences.length - 1) };
}
