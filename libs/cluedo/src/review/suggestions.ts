import { pickBest, seededRandom, sum } from "@parlour/engine";
import { imagineWorlds } from "../bots/beliefs";
import { weighQuestions } from "../bots/questions";
import { CARDS, tripleOf } from "../cards";
import { countDeals } from "../deduction/count";
import type { Notes } from "../deduction/facts";
import type { EventOf } from "../types";
import { chanceOfAnswers } from "./luck";
import type { Perspective } from "./perspective";
import type { SuggestionReview } from "./types";

const ANSWERS = ["passed", "refuted", "peeked"] as const;
/** The least, in bits, by which one question counts as better than another. */
const A_LITTLE = 0.25;
/** Lucky answers are at most this likely, leave at most this share, and teach this much extra. */
const LUCKY = { chance: 1 / 2, share: 1 / 4, extraBits: 1 };

/** Whether `hard` had a clearly better question in that room. */
export function isWeak({ expected, hard }: SuggestionReview): boolean {
  return hard !== null && hard.expected - (expected ?? 0) >= A_LITTLE;
}

/** What a suggestion taught its maker, whose perspective this is, beside what `hard` would have asked. */
export function reviewSuggestion(
  perspective: Perspective,
  suggested: EventOf<"suggested">,
  event: number,
): Omit<SuggestionReview, "turn"> {
  const { seat, events } = perspective;
  let answered = event + 1;
  while (ANSWERS.some((type) => type === events[answered]?.type)) answered++;
  const solutionsBefore = perspective.solutionsAt(event);

  const random = seededRandom(event);
  const worlds = solutionsBefore > 1 ? imagineWorlds(events.slice(0, event), seat, random) : null;
  const questions = worlds ? weighQuestions(worlds, seat, suggested.room) : [];
  const own = questions.find(
    ({ suspect, weapon }) => suspect === suggested.suspect && weapon === suggested.weapon,
  );
  // Where the seat's question is among the best, no equal one is held up against it.
  const best = own && pickBest(questions, ({ bits }) => bits, random);
  const preferred = best && best.bits > own.bits + 1e-9 ? best : own;

  const known = perspective.knowledgeAt(answered);
  const answers = known.findings.filter((finding) => finding.event > event);
  const solutionsAfter = perspective.solutionsAt(answered);
  const taught = bitsLearnt(perspective.knowledgeAt(event), known);
  const isLucky =
    solutionsAfter <= solutionsBefore * LUCKY.share &&
    taught >= (own?.bits ?? Infinity) + LUCKY.extraBits &&
    chanceOfAnswers(worlds ?? [], answers) <= LUCKY.chance;

  return {
    event,
    seat,
    standIn: suggested.standIn === true,
    asked: tripleOf(suggested),
    solutionsBefore,
    solutionsAfter,
    taught,
    isLucky,
    expected: own?.bits ?? null,
    hard: preferred ? { asked: tripleOf(preferred), expected: preferred.bits } : null,
  };
}

/** The relative entropy of the envelope's odds: never negative, and on average the doubt removed. */
function bitsLearnt(before: Notes, after: Notes): number {
  const [prior, posterior] = [countDeals(before).odds, countDeals(after).odds];
  const bits = CARDS.map((card) => {
    const [was = 0, is = 0] = [prior?.[card].at(-1), posterior?.[card].at(-1)];
    return is > 0 ? is * Math.log2(is / was) : 0;
  });
  return Math.max(0, sum(bits));
}
