import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { range } from "@parlour/engine";
import { beforeAll, describe, expect, it } from "vitest";
import { CARDS, cardsOf, tripleOf } from "../cards";
import { cardsIn } from "../deduction/card-sets";
import { countDeals, isPossible } from "../deduction/count";
import { knowledgeOf } from "../deduction/evidence";
import type { Fact } from "../deduction/facts";
import { envelopeOf, holdingsOf, propagate } from "../deduction/holdings";
import { everyDeal } from "../deduction/testing/brute-force";
import { dailyCase, type DailyCase } from "./daily-case";
import { addDays, isCaseDate } from "./dates";
import { caseNotes } from "./evidence";
import { notebookEvidence } from "./notebook";
import type { CaseMark, CaseStep } from "./steps";

// The cases are made without the solver, so here it is an independent judge of them.

const PINNED = JSON.parse(
  readFileSync(new URL("../../../../fixtures/cases.json", import.meta.url), "utf8"),
);

let year: DailyCase[] = [];
beforeAll(() => {
  year = range(365).map((day) => dailyCase(addDays("2027-01-01", day)));
}, 120_000);

function asSet({ date, grade, handSizes, hand, suggestions, solution }: DailyCase) {
  return { date, grade, handSizes, hand, suggestions, solution };
}

describe("a date's case never changes", () => {
  it.each<DailyCase>(PINNED.cases)("on $date", (pinned) => {
    expect(asSet(dailyCase(pinned.date))).toEqual(pinned);
  });

  it("on any day of a year", () => {
    const digest = createHash("sha256").update(JSON.stringify(year.map(asSet)));
    expect(digest.digest("hex")).toBe(PINNED.sha256Of2027);
  });
});

describe("each of 365 cases", () => {
  it("has exactly one solution, by an exact count", () => {
    for (const found of year) {
      const { odds } = countDeals(caseNotes(found));
      const possible = CARDS.filter((card) => odds?.[card].at(-1));
      expect(possible, found.date).toEqual(cardsOf(found.solution));
      expect(countDeals(knowledgeOf(notebookEvidence(found))).odds, found.date).toEqual(odds);
    }
  });

  it("agrees with trying every deal, on two days", () => {
    for (const found of year.filter(({ grade }) => grade === "easy").slice(0, 2)) {
      const envelopes = new Set(everyDeal(caseNotes(found)).map((deal) => deal.at(-1)?.join()));
      expect([...envelopes]).toEqual([cardsOf(found.solution).join()]);
    }
  });

  it("has at most 15 suggestions, each answered in turn", () => {
    for (const { suggestions, handSizes } of year) {
      expect(suggestions.length).toBeLessThanOrEqual(15);
      for (const { asker, passed, refuter, shown } of suggestions) {
        const asked = [...passed, refuter ?? asker];
        expect(asked).toEqual(asked.map((_, turn) => (asker + 1 + turn) % handSizes.length));
        expect(shown !== null).toBe(asker === 0 && refuter !== null);
      }
    }
  });

  it("is hard just when the medium bot's four rules cannot solve it", () => {
    for (const found of year) {
      const holdings = holdingsOf(caseNotes(found));
      propagate(holdings);
      const open = cardsIn(envelopeOf(holdings).may);
      expect(open.length > 3, found.date).toBe(found.grade === "hard");
      expect(found.steps.some(({ isSupposed }) => isSupposed)).toBe(found.grade === "hard");
      expect(found.steps.length <= 7, found.date).toBe(found.grade === "easy");
    }
  });

  it("lies in a week with every grade, and two hard days", () => {
    for (const day of range(359)) {
      const grades = year.slice(day, day + 7).map(({ grade }) => grade);
      expect(new Set(grades).size).toBe(3);
      expect(grades.filter((grade) => grade === "hard")).toHaveLength(2);
    }
  });

  it("is a new one, and any card may be in the envelope", () => {
    expect(new Set(year.map(({ suggestions }) => JSON.stringify(suggestions))).size).toBe(365);
    expect(new Set(year.flatMap(({ solution }) => cardsOf(solution))).size).toBe(CARDS.length);
  });
});

function marksOf({ does, owner, cards }: CaseStep): CaseMark[] {
  return does === "clash" ? [] : cards.map((card) => ({ card, owner, has: does === "tick" }));
}

/** Whether any deal has these marks, and fits the answer that the step cites. */
function fits({ handSizes, suggestions }: DailyCase, step: CaseStep, marks: readonly CaseMark[]) {
  const facts: Fact[] = marks.map(({ card, owner: seat, has }) =>
    has ? { seat, has: [card] } : { seat, lacks: [card] },
  );
  if (step.suggestion !== undefined) {
    const asked = suggestions[step.suggestion];
    facts.push({ seat: asked.refuter, hasOneOf: cardsOf(tripleOf(asked)) });
  }
  return isPossible(holdingsOf({ handSizes, facts }));
}

describe("in each of 365 explanations", () => {
  it("every premise was seen, or is a mark of an earlier step that still holds", () => {
    for (const { date, hand, suggestions, steps } of year) {
      steps.forEach((step, at) => {
        for (const { source, index, ...mark } of step.premises) {
          const { card, owner, has } = mark;
          const asked = suggestions[index];
          if (source === "hand") expect([owner, hand.includes(card)], date).toEqual([0, has]);
          else if (source === "shown")
            expect([asked.refuter, asked.shown, true], date).toEqual([owner, card, has]);
          else if (source === "passed") {
            const passed = asked.passed.includes(owner) && cardsOf(asked).includes(card);
            expect([passed, has], date).toEqual([true, false]);
          } else {
            expect(index, date).toBeLessThan(at);
            expect(marksOf(steps[index]), date).toContainEqual(mark);
            expect(steps[index].isSupposed && !step.isSupposed, date).toBe(false);
          }
        }
      });
    }
  });

  it("every step follows from its own premises alone", () => {
    for (const found of year) {
      for (const step of found.steps) {
        if (step.rule === "supposing" || step.rule === "refuting") continue;
        expect(fits(found, step, step.premises), found.date).toBe(step.does !== "clash");
        for (const mark of marksOf(step)) {
          const denied = [...step.premises, { ...mark, has: !mark.has }];
          expect(fits(found, step, denied), found.date).toBe(false);
        }
      }
    }
  });

  it("a supposition runs to a clash, and only then is denied", () => {
    for (const { date, steps } of year) {
      const shape = steps.map(({ rule, does, isSupposed }) => {
        if (rule === "supposing") return "(";
        if (rule === "refuting") return ")";
        if (does === "clash") return "!";
        return isSupposed ? "s" : ".";
      });
      expect(shape.join(""), date).toMatch(/^\.*(\(s+!\))?\.+$/);
      const [supposed, denied] = steps
        .filter(({ rule }) => /supposing|refuting/.test(rule))
        .flatMap(marksOf);
      expect(denied, date).toEqual(supposed && { ...supposed, has: false });
    }
  });

  it("the chain ends in the solution, and no step is idle", () => {
    for (const { date, handSizes, steps, solution } of year) {
      const isFind = ({ does, owner, isSupposed }: CaseStep) =>
        does === "tick" && owner === handSizes.length && !isSupposed;
      const found = steps.filter(isFind).flatMap(({ cards }) => cards);
      expect(found.toSorted(), date).toEqual(cardsOf(solution).toSorted());
      const cited = steps.flatMap(({ premises }) =>
        premises.flatMap(({ source, index }) => (source === "step" ? [index] : [])),
      );
      const idle = steps.filter(
        (step, at) => !isFind(step) && step.does !== "clash" && !cited.includes(at),
      );
      expect(idle, date).toEqual([]);
    }
  });
});

it("knows the days of the calendar", () => {
  const days = ["0000-01-01", "1969-12-31", "2028-02-29", "9999-12-31"];
  const others = ["2027-02-29", "2027-04-31", "2027-00-10", "27-01-01", "2027-01-01\n"];
  expect([...days, ...others].filter(isCaseDate)).toEqual(days);
});
