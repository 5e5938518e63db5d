import { addDays, dailyCase } from "@parlour/cluedo";
import { range } from "@parlour/engine";
import { clearPreferences, writePreference } from "@parlour/ui";
import { beforeEach, describe, expect, it } from "vitest";
import { changeAttempt, readAttempts, tallyOf } from "./attempts";
import { afterHint, litByStep, supposedAt } from "./progress";
import { stepText, suppositionText } from "./sentences";
import { shareLine } from "./share";
import { caseWording } from "./wording";

const HARD = dailyCase("2027-01-02");
const EASY = dailyCase("2027-01-04");

function explanation(locale, found) {
  const words = caseWording(locale, found.handSizes.length);
  return found.steps.map((_, at) => {
    const { because, so } = stepText(words, found, at);
    return `${at + 1}. ${because} ${so}`.replace(/\s+/g, " ");
  });
}

describe("an explanation", () => {
  it.each(["en", "ru"])("reads as a chain of sentences in %s", async (locale) => {
    const lines = [EASY, dailyCase("2027-01-01"), HARD].flatMap((found) => [
      found.date,
      ...explanation(locale, found),
      "",
    ]);
    await expect(lines.join("\n")).toMatchFileSnapshot(`./explanations.${locale}.txt`);
  });

  it("recalls the supposition at each step under it, and at no other", () => {
    const said = HARD.steps.map((_, at) => suppositionText(caseWording("en", 4), HARD, at));
    expect(said.flatMap((text, at) => (text ? at + 1 : []))).toEqual([8, 9, 10, 11]);
    expect(said[7]).toBe("Still supposing that the billiard room is in the envelope.");
  });

  it("names each card that it lights, in both languages", () => {
    for (const found of range(28).map((day) => dailyCase(addDays("2027-01-01", day)))) {
      for (const locale of ["en", "ru"] as const) {
        const words = caseWording(locale, found.handSizes.length);
        explanation(locale, found).forEach((line, at) => {
          expect(line).not.toMatch(/[{}]|undefined|step\./);
          for (const card of litByStep(found, at).cards)
            expect(line.toLowerCase()).toContain(words.card(card).toLowerCase());
        });
      }
    }
  });
});

describe("a hint", () => {
  const pencilled = ({ cards, owner, does }) => ({
    [`${cards[0]}:${owner === 4 ? "envelope" : owner}`]: does === "tick" ? "v" : "x",
  });
  const opening = HARD.steps.findIndex(({ isSupposed }) => isSupposed);
  const lesson = HARD.steps.findIndex(({ rule }) => rule === "refuting");

  it("opens one step at a time", () => {
    expect(HARD.steps.map((_, shown) => afterHint(HARD, shown, {}))).toEqual(
      HARD.steps.map((_, shown) => shown + 1),
    );
  });

  it("passes over a step that is pencilled, unless it is pencilled wrongly", () => {
    expect(afterHint(HARD, 0, pencilled(HARD.steps[0]))).toBe(2);
    expect(afterHint(HARD, 0, pencilled({ ...HARD.steps[0], does: "cross" }))).toBe(1);
  });

  it("passes over a whole supposition once its lesson is pencilled", () => {
    expect(afterHint(HARD, opening, pencilled(HARD.steps[lesson]))).toBe(lesson + 2);
  });

  it("pencils a supposition in only while it lasts", () => {
    expect(supposedAt(HARD, opening)).toEqual(pencilled(HARD.steps[opening]));
    expect(supposedAt(HARD, lesson)).toEqual({});
  });
});

describe("kept results", () => {
  const accused = { suspect: "plum", weapon: "rope", room: "hall" };
  const finish = (date, isSolved = true, playedOn = date) =>
    changeAttempt(date, () => ({ result: { accused, isSolved, playedOn } }));
  const tally = (today) => tallyOf(readAttempts(), today);
  beforeEach(() => clearPreferences([]));

  it("make a streak, which lasts until a day is missed or failed", () => {
    for (const date of ["2027-01-01", "2026-12-30", "2026-12-31"]) finish(date);
    expect(tally("2027-01-01")).toEqual({ streak: 3, best: 3, solved: 3 });
    expect(tally("2027-01-02").streak).toBe(3);
    expect(tally("2027-01-03").streak).toBe(0);
    finish("2027-01-02", false);
    expect(tally("2027-01-02")).toEqual({ streak: 0, best: 3, solved: 3 });
  });

  it("do not mend a streak with a case solved late", () => {
    finish("2027-01-01");
    finish("2027-01-02", true, "2027-01-03");
    finish("2027-01-03");
    expect(tally("2027-01-03")).toEqual({ streak: 1, best: 1, solved: 3 });
  });

  it("allow one accusation", () => {
    finish("2027-01-01", false);
    finish("2027-01-01", true);
    expect(tally("2027-01-01").solved).toBe(0);
  });

  it("are read as they were first stored", () => {
    const stored =
      '{"marks":{"rope:1":"x"},"hints":1,"shown":2,"result":{"accused":{"suspect":"plum","weapon":"rope","room":"hall"},"isSolved":true,"playedOn":"2027-01-01"}}';
    writePreference("case.2027-01-01", stored);
    expect(readAttempts().get("2027-01-01")).toEqual(JSON.parse(stored));
  });

  it("outlive damage to their marks, and to other days", () => {
    const result = { accused, isSolved: true, playedOn: "2027-01-01" };
    writePreference("case.2027-01-01", JSON.stringify({ marks: 7, hints: -1, result }));
    writePreference("case.2027-01-02", '{"marks');
    writePreference("case.never", "{}");
    expect(tally("2027-01-02")).toEqual({ streak: 1, best: 1, solved: 1 });
  });
});

it("shares a line with no card in it", () => {
  const outcome = { date: "2027-01-02", isSolved: true, hints: 1, streak: 4 };
  expect(shareLine(caseWording("en", 4), outcome, "https://parlour.example")).toBe(
    "Parlour, the case of 2 January 2027 (hard): solved with 1 hint. Streak: 4 days. https://parlour.example/case?date=2027-01-02",
  );
});
