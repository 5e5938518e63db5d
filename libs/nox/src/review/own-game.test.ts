import { describe, expect, it } from "vitest";
import { ownGameOf } from "./own-game";

/** A play at a table of two, with seat 0's chance before it, after it, and after `hard`'s. */
function weighed(seat, before, after, hard, standIn = false) {
  const both = (chance) => [chance, 1 - chance];
  return { seat, standIn, before: both(before), after: both(after), hard: { after: both(hard) } };
}

const fine = weighed(0, 0.5, 0.6, 0.6);
const slip = weighed(0, 0.6, 0.5, 0.6);
// It raised the chance most, but far less than it could have.
const wasted = weighed(0, 0.3, 0.5, 0.9);

describe("a seat's own game", () => {
  it("praises a play that hard would not have bettered, and blames the one furthest behind", () => {
    expect(ownGameOf([fine, slip, wasted], 0, 0, 0.04)).toMatchObject({
      best: fine,
      worst: wasted,
    });
  });

  it("finds nothing to say of gaps that could be noise", () => {
    const own = ownGameOf([weighed(0, 0.5, 0.52, 0.55)], 0, 0, 0.04);
    expect(own).toMatchObject({ best: null, worst: null });
  });

  it("neither praises nor blames a person for a stand-in's plays", () => {
    const plays = [weighed(0, 0.5, 0.9, 0.9, true), { ...wasted, standIn: true }, fine, slip];
    const own = ownGameOf(plays, 0, 0, 0.04);
    expect(own).toMatchObject({ turns: 4, standInTurns: 2, best: fine, worst: slip });
  });

  it.each([
    ["a loss without a mistake", [fine], -0.5, { luck: "bad" }],
    ["a win without a rival's mistake", [fine], 0.5, { luck: "good" }],
    ["a loss by its own mistakes", [wasted, slip], -0.5, { luck: "even" }],
    ["a good hand thrown away", [wasted, wasted], -0.5, { luck: "someGood", chooser: "own" }],
    ["a win handed over", [weighed(1, 0.2, 0.9, 0.1)], 0.5, { luck: "someBad", chooser: "others" }],
  ])("weighs the luck in %s", (_, plays, moved, verdict) => {
    expect(ownGameOf(plays, 0, moved, 0.04)).toMatchObject(verdict);
  });
});
