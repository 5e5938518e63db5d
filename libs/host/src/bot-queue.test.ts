import { expect, it } from "vitest";
import { BotQueue } from "./bot-queue";

it("serves tables that somebody waits at first, and addresses in turn", async () => {
  const queue = new BotQueue(1);
  const served = [];
  const ask = (lane, isAwaited) => queue.run({ lane, isAwaited }, async () => served.push(lane));
  await Promise.all([
    ...["idle", "idle", "idle"].map((lane) => ask(lane, false)),
    ...["greedy", "greedy", "greedy", "ann"].map((lane) => ask(lane, true)),
  ]);
  expect(served).toEqual(["idle", "greedy", "ann", "greedy", "greedy", "idle", "idle"]);
});

it("goes on after a bot fails, and runs nothing that still waits when it closes", async () => {
  const queue = new BotQueue(1);
  const claim = { lane: "a", isAwaited: true };
  await expect(queue.run(claim, () => Promise.reject(new Error("lost")))).rejects.toThrow("lost");
  expect(await queue.run(claim, async () => "move")).toBe("move");
  const late = queue.run(claim, async () => "move");
  queue.close();
  expect(await late).toBeUndefined();
});
