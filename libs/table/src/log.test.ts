import { expect, test } from "vitest";
import { Log } from "./log";

/** A log of draws, one a second by seat 0, in which only that seat sees the card. */
function drawsOf(...cards: number[]) {
  const log = new Log();
  cards.forEach((card, second) =>
    log.addGameEvent(second * 1000, 2, (viewer) => ({
      type: "drew",
      card: viewer === 0 ? card : null,
    })),
  );
  return log;
}

const cardsIn = (entries) => entries.map(({ event }) => event.card);

test("a page that one seat has just read gives the next reader none of its secrets", () => {
  const log = drawsOf(7, 8);
  expect(cardsIn(log.page(0, 0, 2))).toEqual([7, 8]);
  expect(cardsIn(log.page(1, 0, 2))).toEqual([null, null]);
  expect(cardsIn(log.page(null, 0, 2))).toEqual([null, null]);
});

test("the page just built serves no other table and no other span", () => {
  const [log, other] = [drawsOf(7, 8), new Log()];
  other.addTableEvent(5, { type: "paused" });
  expect(log.page(null, 0, 1)).toHaveLength(1);
  expect(other.page(null, 0, 1)).toEqual([
    { seq: 1, at: "1970-01-01T00:00:00.005Z", kind: "table", event: { type: "paused" } },
  ]);
  expect(cardsIn(log.page(0, 0, 1))).toEqual([7]);
  expect(log.page(0, 0, 2).map(({ at }) => at)).toEqual([
    "1970-01-01T00:00:00.000Z",
    "1970-01-01T00:00:01.000Z",
  ]);
  expect(cardsIn(log.page(0, 1, 2))).toEqual([8]);
});

test("an audience gets the same entries, so that they are serialised once", () => {
  const log = drawsOf(7);
  expect(log.page(1, 0, 1)[0]).toBe(log.page(null, 0, 1)[0]);
});
