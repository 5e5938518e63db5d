import { pick, range, seededRandom, shuffled } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { CORRIDOR, isRoom, neighbours, samePlace } from "./board";
import { ROOMS, SUSPECTS } from "./cards";
import { dice, given } from "./testing/given";

const rolled = (roll, pawns) =>
  given({ phase: "move", dice: [Math.ceil(roll / 2), Math.floor(roll / 2)], pawns });
const walk = (...path) => ({ type: "moved", seat: 0, path });
const destinations = (table) => table.legal(0).map(({ to }) => to);

describe("a walk", () => {
  const table = rolled(3, { scarlett: [17, 7], plum: [16, 7] });

  it("takes exactly the number rolled, by any way", () => {
    expect(table.violation(walk([17, 8], [18, 8], [19, 8]))).toBeUndefined();
    expect(table.violation(walk([18, 7], [19, 7], [19, 8]))).toBeUndefined();
    expect(table.refusal(0, { type: "move", to: [18, 8] })).toBe("unreachable");
  });

  it.each([
    [
      "stops short",
      "wrong-distance",
      [
        [17, 8],
        [18, 8],
      ],
    ],
    ["stays put", "wrong-distance", []],
    [
      "goes on",
      "wrong-distance",
      [
        [17, 8],
        [18, 8],
        [19, 8],
        [20, 8],
      ],
    ],
    [
      "goes diagonally",
      "not-a-step",
      [
        [18, 8],
        [19, 8],
        [20, 8],
      ],
    ],
    [
      "leaves the board",
      "not-a-step",
      [
        [17, 8],
        [18, 8],
        [-1, 99],
      ],
    ],
    [
      "touches a square twice",
      "square-repeated",
      [
        [17, 8],
        [18, 8],
        [17, 8],
      ],
    ],
    [
      "returns to its start",
      "square-repeated",
      [
        [17, 8],
        [17, 7],
        [17, 6],
      ],
    ],
    [
      "crosses a pawn that nobody plays",
      "square-taken",
      [
        [16, 7],
        [16, 8],
        [16, 9],
      ],
    ],
  ])("is refused if it %s", (_, code, path) => {
    expect(table.violation(walk(...path))).toBe(code);
  });
});

describe("a door", () => {
  it("is one step, in or out", () => {
    expect(destinations(rolled(2, { scarlett: [17, 6] }))).toContain("lounge");
    expect(destinations(rolled(2, { scarlett: [17, 7] }))).not.toContain("lounge");
    expect(rolled(2, { scarlett: "lounge" }).violation(walk([18, 6], [17, 6]))).toBeUndefined();
  });

  it("ends the move, and spare steps are lost", () => {
    const table = rolled(4, { scarlett: [17, 11] });
    expect(table.violation(walk("hall"))).toBeUndefined();
    expect(table.violation(walk("hall", [20, 15], [20, 16], [21, 16]))).toBe("not-a-step");
  });

  it("is the only way in, even where a room's doorway touches another square", () => {
    expect(rolled(2, { scarlett: [19, 7] }).violation(walk("lounge"))).toBe("not-a-step");
  });

  it("is blocked both ways by a pawn before it", () => {
    expect(destinations(rolled(12, { scarlett: [17, 6], plum: [18, 6] }))).not.toContain("lounge");
    expect(destinations(rolled(12, { scarlett: "lounge", plum: [18, 6] }))).toEqual([]);
  });

  it("does not lead back into the room that was left this turn", () => {
    const table = rolled(3, { scarlett: "hall" });
    expect(destinations(table)).not.toContain("hall");
    expect(table.violation(walk([17, 11], [17, 12], "hall"))).toBe("room-re-entered");
  });

  it("leads into a room however full it is", () => {
    const crowd = Object.fromEntries(SUSPECTS.map((suspect) => [suspect, "lounge"]));
    expect(destinations(rolled(2, { ...crowd, scarlett: [18, 6] }))).toContain("lounge");
  });
});

describe("with no walk of the full length", () => {
  it("a room must be entered if one can be", () => {
    const table = rolled(5, {
      scarlett: [18, 6],
      mustard: [17, 6],
      white: [18, 5],
      green: [17, 7],
      peacock: [18, 8],
      plum: [19, 7],
    });
    expect(destinations(table)).toEqual(["lounge"]);
    expect(table.violation(walk([18, 7]))).toBe("wrong-distance");
  });

  it("otherwise a longest walk is taken", () => {
    const table = rolled(9, { mustard: [22, 7], white: [22, 8] });
    expect(destinations(table)).toEqual([[23, 8]]);
    expect(table.violation(walk([23, 7]))).toBe("wrong-distance");
  });

  it("a pawn with no step stays by itself, without a suggestion", () => {
    const table = given({
      pawns: { scarlett: "lounge", plum: [18, 6] },
      options: { stayToSuggest: true },
    }).when(0, { type: "roll" }, dice(3, 3));
    expect(table.events.at(-1)).toEqual(walk());
    expect(table.choices(0)).toEqual(["accuse", "endTurn"]);
  });
});

/** Every trail that could be begun, by the plainest search there is. */
function trailsFrom(trail, roll, pawns) {
  const here = trail.at(-1);
  if (trail.length > roll || (trail.length > 1 && isRoom(here))) return [trail.slice(1)];
  const closed = [...trail, ...pawns.filter((pawn) => !isRoom(pawn))];
  const steps = neighbours(here).filter((next) => !closed.some((place) => samePlace(place, next)));
  return [trail.slice(1), ...steps.flatMap((next) => trailsFrom([...trail, next], roll, pawns))];
}

it("accepts and offers just what a plain search finds, among crowded pawns", () => {
  let cutShort = 0;
  for (const seed of range(250)) {
    const random = seededRandom(seed);
    const start = pick(seed % 4 === 0 ? ROOMS : CORRIDOR, random);
    const ends = trailsFrom([start], 2, []).map((trail) => trail.at(-1));
    const near = new Map(
      ends.filter((end) => end && !isRoom(end)).map((end) => [String(end), end]),
    );
    const places = [start, ...shuffled([...near.values()], random).slice(0, 5)];
    const pawns = Object.fromEntries(
      SUSPECTS.map((suspect, index) => [suspect, places[index] ?? "study"]),
    );
    const roll = 2 + random(6);

    const trails = trailsFrom([start], roll, places);
    const longest = Math.max(...trails.map((trail) => trail.length));
    const mustEnter = longest < roll && trails.some((trail) => isRoom(trail.at(-1)));
    const allowed = trails.filter(
      (trail) => isRoom(trail.at(-1)) || (!mustEnter && trail.length === longest),
    );
    if (longest < roll) cutShort++;

    const table = rolled(roll, pawns);
    expect(trails.filter((trail) => !table.violation(walk(...trail)))).toEqual(allowed);
    const allowedEnds = allowed
      .filter((trail) => trail.length > 0)
      .map((trail) => String(trail.at(-1)));
    expect(destinations(table).map(String).sort()).toEqual([...new Set(allowedEnds)].sort());
  }
  expect(cutShort).toBeGreaterThan(10);
});
