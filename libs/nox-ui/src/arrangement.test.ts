import { describe, expect, it } from "vitest";
import { arrange, dockFor } from "./arrangement";

const from = (least, most, step) =>
  Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, at) => least + at * step);

// The room that is left for the rows, from the least to the most.
describe.each([
  ["a phone upright", from(316, 426, 5), from(220, 560, 4), "phone", [40, 32]],
  ["a phone on its side", from(312, 640, 8), from(220, 366, 4), "phone", [40, 32]],
  ["a laptop", from(640, 2000, 40), from(390, 1100, 20), "wide", [44, 40]],
  ["a television", [1380], [820], "tv", [120, 90]],
])("on %s", (_, widths, heights, screen, [longer, shorter]) => {
  it.each([2, 3, 4, 5, 6])("%i rows lie whole, with cards that a finger can hit", (seats) => {
    const wrong = widths.flatMap((width) =>
      heights.flatMap((height) => {
        const laid = arrange(width, height, seats, screen);
        const { columns, beside, head, cardWidth, cardHeight, gap, padding } = laid;
        const rowWidth = 6 * cardWidth + 5 * gap + 2 * padding + (beside ? head + gap : 0);
        const rowHeight = cardHeight + 2 * padding + (beside ? 0 : head + gap);
        const isRight =
          columns * rowWidth <= width &&
          Math.ceil(seats / columns) * rowHeight <= height &&
          Math.max(cardWidth, cardHeight) >= longer &&
          Math.min(cardWidth, cardHeight) >= shorter;
        return isRight ? [] : { width, height, ...laid };
      }),
    );
    expect(wrong.slice(0, 3)).toEqual([]);
  });
});

describe("on a phone upright", () => {
  it("the hint gives way to six rows, and not to three", () => {
    expect(dockFor("upright", 456, 6, false).hasHint).toBe(false);
    expect(dockFor("upright", 456, 3, false).hasHint).toBe(true);
    expect(dockFor("upright", 509, 6, false).hasHint).toBe(true);
  });

  it("the hand grows squat, but keeps room for a finger", () => {
    expect(dockFor("upright", 400, 6, false).held).toEqual({ width: 44, height: 50 });
    expect(dockFor("upright", 696, 6, false).held).toEqual({ width: 54, height: 76 });
  });
});
