import { CORRIDOR, endOf, ROOMS, STARTS, SUSPECTS, walksFrom, WEAPONS } from "@parlour/cluedo";
import { describe, expect, it } from "vitest";
import { CELL } from "../art/layout";
import { useText } from "../messages";
import { momentAfter } from "../testing/game";
import { moveView } from "./camera";
import { centreOf, footsteps, nextToward, placeAt, spotsOf } from "./geometry";
import { whyUnreachable } from "./obstacles";

const all = (pieces, room) => Object.fromEntries(pieces.map((piece) => [piece, room]));
const PLACES = [...ROOMS, ...CORRIDOR];

it.each(ROOMS)("stands six pawns and six weapons in the %s, none upon another", (room) => {
  const spots = [...spotsOf({ pawns: all(SUSPECTS, room), weapons: all(WEAPONS, room) }).values()];
  expect(spots.map(placeAt)).toEqual(Array(12).fill(room));
  for (const one of spots) {
    const near = spots.filter(({ x, y }) => Math.hypot(x - one.x, y - one.y) < one.size - 0.01);
    expect(near).toEqual([one]);
  }
});

it("walks a square at a time, through the doors", () => {
  for (const room of ROOMS) {
    for (const walk of walksFrom(room, 9, [])) {
      const steps = footsteps(room, walk);
      const strides = steps
        .slice(1)
        .map(({ x, y }, index) => Math.hypot(x - steps[index].x, y - steps[index].y));
      expect(strides).toEqual(walk.map(() => CELL));
    }
  }
});

it("lets the arrow keys reach every lit place", () => {
  const ways = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].map(([x, y]) => ({ x, y }));
  for (const start of PLACES) {
    for (const roll of [3, 8]) {
      const points = walksFrom(start, roll, []).map(endOf).map(centreOf);
      const reached = new Set([0]);
      for (const from of reached)
        for (const way of ways) reached.add(Math.max(0, nextToward(points, points[from], way)));
      expect(reached.size, `${roll} from ${start}`).toBe(points.length);
    }
  }
});

describe.each([
  [312, 400],
  [272, 255],
  [215, 270],
])("a phone's board of %i×%i", (width, height) => {
  const viewOf = (start, roll) => {
    const targets = walksFrom(start, roll, []).map(endOf).map(centreOf);
    const { x, y, scale } = moveView(centreOf(start), targets, { width, height });
    const shows = (at) =>
      (Math.abs(at.x - x) + CELL / 2) * scale <= width / 2 + 0.01 &&
      (Math.abs(at.y - y) + CELL / 2) * scale <= height / 2 + 0.01;
    return {
      square: scale * CELL,
      pawn: shows(centreOf(start)),
      share: targets.filter(shows).length / targets.length,
    };
  };

  it("always shows the pawn, and a place to go", () => {
    for (const start of PLACES) {
      for (const roll of [2, 7]) {
        const { pawn, share } = viewOf(start, roll);
        expect([pawn, share > 0], `${roll} from ${start}`).toEqual([true, true]);
      }
    }
    for (const start of [...ROOMS, ...Object.values(STARTS)])
      expect(viewOf(start, 12)).toMatchObject({
        pawn: true,
        share: expect.toSatisfy((share) => share > 0),
      });
  });

  it("keeps squares of 44 px for a short move, and draws back for a long one", () => {
    for (const start of Object.values(STARTS))
      expect(viewOf(start, 2).square).toBeGreaterThanOrEqual(44);
    expect(viewOf(STARTS.scarlett, 12).square).toBeLessThan(44);
  });
});

describe("an unlit place, after a roll of 4 in the kitchen", () => {
  const { context } = momentAfter([], 0).states[1];
  const pawns = { ...STARTS, scarlett: "kitchen", plum: [7, 3] };
  it.each([
    ["kitchen", "You cannot go back into the room that you are leaving."],
    [[7, 3], "Another pawn stands there."],
    ["ballroom", "Too far: that takes 7 steps, and you rolled 4."],
    [[7, 1], "Other pawns block the way."],
    [[7, 4], "You must walk exactly 4 steps, never on the same square twice."],
    [undefined, "Pawns keep to the corridors and the rooms."],
  ])("%j says why", (place, why) => {
    expect(whyUnreachable(useText.in("en"), { ...context, pawns, dice: [2, 2] }, place)).toBe(why);
  });
});
