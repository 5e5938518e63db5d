import { expect, it } from "vitest";
import { missedChances } from "./MissedChances";

const ended = (seat) => ({ type: "turnEnded", seat });
const accused = (seat, correct) => ({ type: "accused", seat, correct });

it("finds each turn that a seat ended while certain, and its wrong accusation", () => {
  const events = [ended(0), ended(1), ended(0), accused(1, false), ended(0), accused(0, true)];
  const review = { seats: [{ certain: { event: 1 } }, { certain: null }] };
  expect(missedChances(review, events, 0)).toEqual([2, 4]);
  expect(missedChances(review, events, 1)).toEqual([3]);
});
