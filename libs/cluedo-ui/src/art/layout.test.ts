import { COLUMNS, PASSAGES, PLAN, ROOM_LETTERS, ROOMS, ROWS } from "@parlour/cluedo";
import { describe, expect, it } from "vitest";
import { CELL, ROOM_LAYOUT } from "./layout";

function lettersUnder(x, y, width, height) {
  const letters = new Set();
  for (let row = Math.floor(y / CELL); row * CELL < y + height; row++) {
    for (let column = Math.floor(x / CELL); column * CELL < x + width; column++) {
      letters.add(PLAN[row]?.[column]?.toLowerCase());
    }
  }
  return [...letters];
}

/** A point is inside an outline when an odd number of its upright sides lie to the right. */
function encloses(outline, x, y) {
  const [start, ...moves] = outline.match(/[MHV][\d ]+/g);
  const first = start.slice(1).split(" ").map(Number);
  let [penX, penY] = first;
  let inside = false;
  for (const move of [...moves, `V${first[1]}`]) {
    const to = Number(move.slice(1));
    if (move.startsWith("H")) {
      penX = to;
    } else {
      if (penX > x && penY > y !== to > y) inside = !inside;
      penY = to;
    }
  }
  return inside;
}

describe.each(ROOMS)("the layout of the %s", (room) => {
  const { outline, label, floor, passage } = ROOM_LAYOUT[room];
  const letter = ROOM_LETTERS[room];

  it("outlines exactly the room's squares", () => {
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        const inside = encloses(outline, (column + 0.5) * CELL, (row + 0.5) * CELL);
        expect(inside, `${row},${column}`).toBe(PLAN[row][column].toLowerCase() === letter);
      }
    }
  });

  it("keeps the name and the floor inside the room, and apart", () => {
    expect(lettersUnder(label.x - label.width / 2, label.y - 14, label.width, 28)).toEqual([
      letter,
    ]);
    expect(lettersUnder(floor.x, floor.y, floor.width, floor.height)).toEqual([letter]);
    expect(label.y + 14).toBeLessThanOrEqual(floor.y);
  });

  it("has a trapdoor inside it only if the rules give it a passage", () => {
    const under = passage && lettersUnder(passage.x - CELL / 2, passage.y - CELL / 2, CELL, CELL);
    expect(under).toEqual(PASSAGES[room] && [letter]);
  });
});
