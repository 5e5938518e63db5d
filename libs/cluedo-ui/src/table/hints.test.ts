import { expect, it } from "vitest";
import { useText } from "../messages";
import { hintsFor } from "./hints";

it("points out a card that every seat lacks, unless the notebook has concluded for itself", () => {
  const idsWith = (...marks) => {
    const grid = { rows: { rope: { cells: marks.map((mark) => ({ mark })) } } };
    return hintsFor(useText.in("en"), { context: {} }, [{ type: "roll" }], grid, false)
      .filter(Boolean)
      .map(({ id }) => id);
  };
  expect(idsWith("lacks", "lacks", "lacks", "unknown")).toContain("cluedo.crossed");
  expect(idsWith("lacks", "unknown", "lacks", "unknown")).not.toContain("cluedo.crossed");
  expect(idsWith("lacks", "lacks", "lacks", "has")).not.toContain("cluedo.crossed");
});
