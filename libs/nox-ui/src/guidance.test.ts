import { describe, expect, it } from "vitest";
import { hintsOf } from "./guidance";
import { momentOf, playedGame } from "./testing/games";
import { Words } from "./words";

describe("hintsOf", () => {
  it("gives the same hints before and after a pick, in another order", () => {
    const moment = momentOf(playedGame(3, 1).slice(0, 1), 3, 0);
    const view = { state: moment.states.at(-1), words: new Words("en", moment), holder: 0 };
    const idsWith = (picked) =>
      hintsOf({ ...view, choice: { canPlay: true, picked } } as never).flatMap((hint) =>
        hint ? hint.id : [],
      );
    const before = idsWith(undefined);
    const after = idsWith({ card: 7, index: 0 });
    expect([before[0], after[0]]).toEqual(["nox.pick", "nox.place"]);
    expect(before.toSorted()).toEqual(after.toSorted());
  });
});
