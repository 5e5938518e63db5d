import { cluedo, reviewCluedo } from "@parlour/cluedo";
import { seededRandom, selfPlay, writeRecord } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { wordingFor } from "../words/wording";
import { headlineOf } from "./headline";
import { useText } from "./messages";
import { missedChances } from "./MissedChances";
import { remarksOn } from "./remarks";
import { verdictOn } from "./sentences";

const NAMES = ["Ann", "Bob", "Cy", "Di"];

function played(seed) {
  const bots = ["easy", "easy", "medium", "easy"].map((level) => cluedo.bots[level]);
  return selfPlay(cluedo, cluedo.defaults, bots, seededRandom(seed)).events;
}

function told(events, branch?) {
  const seats = NAMES.map((name) => ({ name }));
  const review = reviewCluedo(writeRecord("cluedo", cluedo.defaults, seats, events, branch));
  const cast = { suspects: events[0].pawns, names: NAMES, you: null };
  return {
    review,
    headline: (locale = "en") => headlineOf(review, NAMES, locale),
    to: (seat, locale = "en") => remarksOn(review, seat, wordingFor(locale, cast), locale),
    verdict: (seat) => verdictOn(review.seats[seat], 1, useText.in("en")),
  };
}

const stoodIn = (events, seat, from = 0) =>
  events.map((event, at) =>
    event.seat === seat && at >= from ? { ...event, standIn: true } : event,
  );

// Games 46, 41, 1 and 4 of `simulate cluedo --seats easy,easy,medium,easy --seed 9`.
const [level, lucky, levelInTurn, slow] = [-1488437176, 655958292, 1812515939, 805768836].map(
  played,
);

describe("seats that become certain together", () => {
  it("are level, and those whose turn never came had bad luck", () => {
    const { review, headline, to } = told(level);
    expect(review.seats.map(({ certain }) => certain?.event)).toEqual([71, undefined, 71, 71]);
    expect(headline()).toBe(
      "Ann, Cy and Di could each have known on turn 15. Cy had the turn, and solved it at once.",
    );
    expect(headline("ru")).toContain("разом получают Ann, Cy и Di");
    expect(to(0).luck).toBe(
      "It was bad luck: you had all the facts on turn 15, but Cy got to accuse before your turn came.",
    );
  });

  it("are level too if different answers to one suggestion settle it for them", () => {
    const { review, headline } = told(levelInTurn);
    expect(review.seats.map(({ certain }) => certain.event)).toEqual([95, 93, 94, 95]);
    expect(headline()).toMatch(/^Ann, Bob, Cy and Di could each have known on turn 20\./);
  });
});

describe("luck", () => {
  it("is called luck, for the one who had it and for those who lost to it", () => {
    const { to } = told(lucky);
    expect(to(0).luck).toMatch(/^You had bad luck: .* one guess by Bob cut 72 solutions to 1\.$/);
    expect(to(0, "ru").luck).toMatch(/^Вам не повезло: .* Bob .* 1 вариант из 72\.$/);
    expect(to(1).luck).toMatch(/^You had good luck .* cut 72 solutions to 1\.$/);
  });

  it("is never a rival's slip in the game that this one was played on from", () => {
    const at = slow.findLastIndex(({ type }) => type === "accused");
    const { luck } = told(slow, { at, seat: 2, cards: "dealt-again" }).to(2);
    expect(luck ?? "").not.toContain("could have won before you");
  });

  it("is what a blind accusation wins by, and is not what it loses by", () => {
    const [dealt] = lucky;
    const accused = { type: "accused", seat: 0, ...dealt.envelope, correct: true };
    const won = told([dealt, accused, { type: "ended", winners: [0] }]);
    expect(won.headline()).toMatch(/Ann guessed right on turn 1, with \d+ solutions left\.$/);
    expect(won.to(0)).toMatchObject({ merit: undefined, luck: expect.stringMatching(/good luck/) });
    expect(won.to(1).luck).toMatch(/^It was bad luck: Ann guessed right among \d+ solutions/);

    const room = dealt.envelope.room === "hall" ? "study" : "hall";
    expect(told([dealt, { ...accused, room, correct: false }]).to(0)).toMatchObject({
      cost: expect.stringContaining("the wrong accusation on turn 1"),
      costAt: 1,
      luck: "That was not bad luck, as the odds were against your guess.",
    });
  });
});

describe("the moment that cost most", () => {
  it("is the first win let go by, which was the winner's good luck", () => {
    const { review, to } = told(slow);
    expect(to(1).cost).toContain("turn 26: you had all the facts");
    expect(to(1).costAt).toBe(missedChances(review, slow, 1)[0]);
    expect(to(2).luck).toContain("Bob could have won before you");
  });

  it("may be a poor suggestion, beside which the better cards are named", () => {
    const { to } = told(level);
    expect(to(0).cost).toMatch(/naming \w+ \w+ and the [a-z ]+ would/);
    expect(to(0, "ru").cost).toMatch(/карты «[^»]+» и «[^»]+», скорее/);
  });

  it("may be a room entered in silence", () => {
    const at = lucky.findIndex(({ type }) => type === "suggested");
    const { seat } = lucky[at];
    expect(told([...lucky.slice(0, at), { type: "turnEnded", seat }]).to(seat)).toMatchObject({
      cost: expect.stringContaining("made no suggestion"),
      costAt: at,
    });
  });

  it("is never a move of the game that this one was played on from", () => {
    const { costAt } = told(level).to(0);
    const remarks = told(level, { at: costAt + 1, seat: 0, cards: "same" }).to(0);
    expect(remarks.cost).not.toContain("What cost you most");
    expect(remarks.aside).toContain("since the game was played on");
  });
});

describe("a stand-in", () => {
  it("is credited with its own suggestions and win", () => {
    const { review, headline, to, verdict } = told(stoodIn(lucky, 1));
    expect(headline()).toMatch(/^Bob’s stand-in could have known first, .* solved it at once\.$/);
    expect(headline("ru")).toContain("бот за игрока «Bob»");
    expect(Object.values(verdict(1))).toEqual(Array(2).fill(expect.stringMatching(/^A stand-in /)));
    expect(review.suggestions.every(({ seat, standIn }) => standIn === (seat === 1))).toBe(true);
    expect(to(1)).toEqual({
      aside: expect.stringContaining("winning accusation was the stand-in’s"),
    });
    expect(to(0).luck).toContain("one guess by Bob’s stand-in");
  });

  it("takes only the accusation from a person who had found the answer", () => {
    const { headline, to } = told(stoodIn(lucky, 1, lucky.length - 2));
    expect(headline()).toMatch(/^Bob could have known first, .* Bob’s stand-in solved it/);
    expect(to(1).merit ?? "").not.toContain("solved");
    expect(to(1).luck).toContain("You had good luck");
  });

  it("leaves the person no verdict on the luck of a game that they half played", () => {
    const stroke = lucky.findLastIndex(({ type }) => type === "suggested");
    const remarks = told(stoodIn(lucky, 1, stroke)).to(1);
    expect(remarks).toMatchObject({ merit: expect.stringContaining("turn 2"), luck: undefined });
  });

  it("is blamed for its own missed chances", () => {
    const events = stoodIn(slow, 1, 118);
    const { review, to, verdict } = told(events);
    expect(missedChances(review, events, 1)).toEqual([]);
    expect(to(1).cost).not.toContain("could have won");
    expect(verdict(1).done).toBe("A stand-in let the chance to accuse go by.");
    expect(to(2).luck).toContain("Bob’s stand-in could have won before you");
  });
});
