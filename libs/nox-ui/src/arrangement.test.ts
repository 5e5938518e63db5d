import { describe, expect, it } from "vitest";
import { arrange } from "./arrangement";

// What is left for the rows once the header, the prompt, a hint and the hand have their share.
describe.each([
  ["a phone upright", 356, 440, "phone"],
  ["a phone on its side", 486, 306, "phone"],
  ["a laptop", 1000, 640, "wide"],
  ["a television", 1380, 880, "tv"],
])("on %s", (_, width, height, screen) => {
  it.each([2, 3, 4, 5, 6])("%i rows lie whole, with cards that a finger can hit", (seats) => {
    const { columns, beside, head, cardWidth, cardHeight, gap, padding } = arrange(
      width,
      height,
      seats,
      screen,
    );
    const rowWidth = 6 * cardWidth + 5 * gap + 2 * padding + (beside ? head + gap : 0);
    const rowHeight = cardHeight + 2 * padding + (beside ? 0 : head + gap);
    expect(columns * rowWidth).toBeLessThanOrEqual(width);
    expect(Math.ceil(seats / columns) * rowHeight).toBeLessThanOrEqual(height);
    expect(Math.min(cardWidth, cardHeight)).toBeGreaterThanOrEqual(44);
  });
});
