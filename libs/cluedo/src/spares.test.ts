import { range, readRecord, seededRandom, selfPlay } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { CARDS } from "./cards";
import { countDeals } from "./deduction/count";
import { explain } from "./deduction/explain";
import { factsFrom } from "./deduction/facts";
import { notebookGrid } from "./deduction/notebook";
import { erratic, played, tableOf } from "./deduction/testing/games";
import { cluedo } from "./game";
import { reviewCluedo } from "./review/review";
import { dice, FOR_TWO, forTwo, unanswered } from "./testing/for-two";

const SPARES = 2;
const ENVELOPE = 3;
const looks = (seat, card) => ({ type: "peeked", seat, card });
const ends = (seat) => ({ type: "turnEnded", seat });
const ROW = FOR_TWO.spares;

describe("the deal", () => {
  const dealFor = (seats) =>
    selfPlay(cluedo, cluedo.defaults, tableOf(seats, cluedo.bots.easy), seededRandom(1)).events[0];

  it("gives two players seven cards each, and lays four aside", () => {
    const { hands, spares } = dealFor(2);
    expect([...hands, spares].map(({ length }) => length)).toEqual([7, 7, 4]);
  });

  it("has no spares at a larger table", () => {
    expect(dealFor(3)).not.toHaveProperty("spares");
    expect(played(tableOf(3, cluedo.bots.easy), 1).seenBy(0)[0]).not.toHaveProperty("spares");
  });

  it.each([0, 1, null])("hides the spares from viewer %s", (viewer) => {
    expect(forTwo([]).seenBy(viewer)[0].spares).toEqual([null, null, null, null]);
  });
});

describe("a game for two", () => {
  const random = seededRandom(1);

  it("has no magnifying glass, whatever the option says", () => {
    expect(forTwo([dice(0, 1, 3)]).state.value).toBe("move");
  });

  it("shows each player the spares in their order, one for each unrefuted suggestion", () => {
    const events = [];
    for (const card of ROW) {
      for (const seat of [0, 1]) {
        events.push(...unanswered(seat));
        expect(cluedo.follow(forTwo(events).state, random)).toEqual(looks(seat, card));
        events.push(looks(seat, card), ends(seat));
      }
    }
    const { state } = forTwo([...events, ...unanswered(0)]);
    expect([state.value, cluedo.follow(state, random)]).toEqual(["accuse", undefined]);
  });

  it("shows a spare to the one who looks, and to nobody else", () => {
    const { seenBy } = forTwo([...unanswered(0), looks(0, ROW[0])]);
    expect([0, 1, null].map((viewer) => seenBy(viewer).at(-1))).toEqual([
      looks(0, ROW[0]),
      looks(0, null),
      looks(0, null),
    ]);
  });

  it("goes on for the other player after a wrong accusation", () => {
    const wrong = { type: "accused", seat: 0, ...FOR_TWO.envelope, room: "hall", correct: false };
    const { state } = forTwo([wrong, ...unanswered(1), looks(1, ROW[0]), ends(1)]);
    expect([state.value, cluedo.awaited(state)]).toEqual(["roll", 1]);
  });
});

describe("a record for two", () => {
  // A game in which one seat sees every spare, and then goes unrefuted again.
  const { record, events } = range(40)
    .map((seed) => played(tableOf(2, cluedo.bots.easy), seed))
    .find(({ events }) =>
      events.some(({ type }, at) => type === "passed" && events[at + 1].type !== "peeked"),
    );
  const [dealt] = events;
  const first = events.findIndex(({ type }) => type === "peeked");
  const { seat } = events[first];
  const second = events.findIndex((e, at) => at > first && e.type === "peeked" && e.seat === seat);
  const fifth =
    1 + events.findIndex((e, at) => e.type === "passed" && events[at + 1].type !== "peeked");
  const refuted = events.findIndex(({ type }) => type === "refuted");
  const looking = (at, card) => events.with(at, { ...events[at], card });
  const adding = (at) => events.toSpliced(at, 0, looks(1 - events[at - 1].seat, dealt.spares[0]));
  const dealing = (spares) => events.with(0, { ...dealt, spares });

  it.each([
    [
      "a look at a later spare",
      looking(first, dealt.spares[1]),
      first,
      "wrong-spare",
      /further on/,
    ],
    ["a look at a held card", looking(first, dealt.hands[0][0]), first, "wrong-spare", /no spare/],
    [
      "a second look at one spare",
      looking(second, dealt.spares[0]),
      second,
      "wrong-spare",
      /seen before/,
    ],
    ["a look at nothing", looking(first, null), first, "bad-event", /"card"/],
    [
      "a look by the other seat",
      events.with(first, looks(1 - seat, dealt.spares[0])),
      first,
      "out-of-turn",
      /seat/,
    ],
    ["a missing look", events.toSpliced(first, 1), first, "must-peek", /must look/],
    [
      "two looks in a turn",
      events.toSpliced(first + 1, 0, events[first]),
      first + 1,
      "no-peek",
      /one spare/,
    ],
    ["a look after a refutation", adding(refuted + 1), refuted + 1, "no-peek", /could not refute/],
    ["a fifth look", adding(fifth), fifth, "no-peek", /all four/],
    ["no spares", dealing(undefined), 0, "bad-deal", /four spares/],
    ["five spares", dealing([...dealt.spares, dealt.spares[0]]), 0, "bad-deal", /four spares/],
    [
      "a spare that is also held",
      dealing(dealt.spares.with(0, dealt.hands[0][0])),
      0,
      "bad-deal",
      /exactly once/,
    ],
  ])("is refused for %s", (_, changed, event, code, message) => {
    expect(readRecord({ ...record, events: changed }, [cluedo]).error).toEqual({
      event,
      code,
      message: expect.stringMatching(message),
    });
  });

  it("is reviewed, with a look counted as part of its suggestion's answer", () => {
    const { suggestions, seats } = reviewCluedo(record);
    const asked = suggestions.find(({ event }) => event === first - 2);
    const solutionsAfter = (at) =>
      reviewCluedo({ ...record, events: events.slice(0, at) }).turns.at(-1).solutions[seat];
    expect(asked.solutionsAfter).toBe(solutionsAfter(first + 1));
    expect(asked.solutionsAfter).toBeLessThan(solutionsAfter(first));
    expect(seats[events.at(-1).winners[0]].certain).not.toBeNull();
  });
});

it("refuses a look in a record for three", () => {
  const { record, events } = played(tableOf(3, cluedo.bots.easy), 1);
  const changed = events.toSpliced(1, 0, looks(0, "rope"));
  expect(readRecord({ ...record, events: changed }, [cluedo]).error).toMatchObject({
    event: 1,
    code: "no-peek",
  });
});

describe("a notebook for two", () => {
  const seen = forTwo([...unanswered(0), looks(0, ROW[0])]).seenBy(0);

  it("leaves an unrefuted card between the spares and the envelope", () => {
    const { cells } = notebookGrid(seen, 0, "deductions").rows.plum;
    expect(cells.map(({ mark }) => mark)).toEqual(["lacks", "lacks", "unknown", "unknown"]);
  });

  it("records a spare that was seen, and gives the look as the reason", () => {
    expect(notebookGrid(seen, 0, "facts").rows[ROW[0]].cells[SPARES].mark).toBe("has");
    expect(explain(seen, 0, ROW[0], ENVELOPE)).toMatchObject({
      mark: "lacks",
      reasons: [{ event: seen.length - 1, seat: SPARES, cards: [ROW[0]] }],
    });
  });

  it("never rules out the true deal, for any viewer at any moment of random games", () => {
    let looked = 0;
    for (const seed of range(16)) {
      const bots = [erratic, seed % 2 ? erratic : cluedo.bots.easy];
      const { events, deal, seenBy } = played(bots, seed);
      looked += events.filter(({ type }) => type === "peeked").length;
      for (const viewer of [0, 1, null]) {
        const course = seenBy(viewer);
        const moments = new Set(factsFrom(course, viewer).findings.map(({ event }) => event + 1));
        for (const at of moments) {
          const { odds } = countDeals(factsFrom(course.slice(0, at), viewer));
          const ownerOf = (card) => deal.findIndex((cards) => cards.includes(card));
          expect(CARDS.filter((card) => !(odds?.[card][ownerOf(card)] > 0))).toEqual([]);
        }
      }
    }
    expect(looked).toBeGreaterThan(20);
  });
});
