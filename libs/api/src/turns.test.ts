import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { Turns } from "./turns";

it("lets one caller's flood begin 16 calls a turn, in order, and keeps nobody else waiting", async () => {
  const turns = new Turns();
  const begun = [];
  for (let call = 0; call < 40; call++)
    void Promise.resolve(turns.take("flood")).then(() => begun.push(call));
  expect(turns.take("ann")).toBeUndefined();
  const counts = [];
  for (let turn = 0; turn < 2; turn++) counts.push((await nextTurn(), begun.length));
  expect(counts).toEqual([32, 40]);
  expect(begun).toEqual(Array.from({ length: 40 }, (_, call) => call));
});
