import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { GATHER_MS, GroupCommit } from "./group-commit";

it("commits a lone writer at once, and waits for company only while there has been some", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const groups = [];
  const commits = new GroupCommit((changes) => {
    groups.push(changes.map(({ table }) => table).join(""));
    return changes.map(() => true);
  });
  const write = (table) => commits.write({ table, expected: 0, dueAt: null, entries: [] });
  async function gathered(...tables) {
    const writes = [];
    for (const table of tables) {
      writes.push(write(table));
      await nextTurn();
    }
    vi.advanceTimersByTime(GATHER_MS);
    await Promise.all(writes);
  }

  await write("a");
  await Promise.all([write("b"), write("c")]);
  await gathered("d", "e", "f");
  await gathered("g");
  await write("h");
  expect(groups).toEqual(["a", "bc", "def", "g", "h"]);
});
