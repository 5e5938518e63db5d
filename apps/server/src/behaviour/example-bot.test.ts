import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { deal, eventually, gather, openHouse } from "../testing/house";

const EXAMPLE = "examples/bot.mjs";

it.each(["nox", "cluedo"])("the example bot joins a table of %s and plays it out", async (game) => {
  const house = await openHouse();
  const { table, host } = await gather(house, { game }, [], 2);
  const running = promisify(execFile)(process.execPath, [EXAMPLE, `${house.origin}/t/${table}`]);
  onTestFinished(() => void running.child.kill());
  await eventually(async () =>
    expect((await host.api.table.get.query({ table })).seats[2]).toMatchObject({ bot: "external" }),
  );
  await host.api.table.start.mutate({ table });

  expect((await running).stdout).toBe(`The game is finished: ${house.origin}/replay/${table}\n`);
  const { events } = await (await fetch(`${house.origin}/records/${table}.json`)).json();
  expect(events.filter(({ seat, standIn }) => seat === 2 && !standIn)).not.toEqual([]);
});

it("the example bot says in one line why it cannot sit down", async () => {
  const house = await openHouse();
  const { table } = await deal(house, { game: "nox" }, ["Ann"], 1);
  for (const args of [[], ["nonsense"], [`${house.origin}/t/${table}`]]) {
    await expect(promisify(execFile)(process.execPath, [EXAMPLE, ...args])).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Cannot sit down: .*\n$/),
    });
  }
});

it("the example bot can be read at one sitting", () => {
  expect(readFileSync(EXAMPLE, "utf8").trimEnd().split("\n").length).toBeLessThan(60);
});
