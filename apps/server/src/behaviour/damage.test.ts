import { rebuildLists } from "@parlour/host";
import { joinStore } from "@parlour/store";
import { pino } from "pino";
import { describe, expect, it } from "vitest";
import * as test from "../testing/house";
import { deal, refusalOf } from "../testing/house";
import { eachStore, operatorOf } from "../testing/stores";

// The deal is entry 6.
const DAMAGE = {
  "cut short": "update entries set event = substr(event, 1, 150) where seq = 6",
  "of another kind": `update entries set event = '{"type":"turnEnded"}' where seq = 6`,
  "lost from the middle": "delete from entries where seq = 3",
};

describe.each(eachStore())("on %s", (_, open) => {
  async function withDamage(statement) {
    const log = [];
    const { house, sql } = await open({ log: pino({}, { write: (line) => log.push(line) }) });
    const creation = { game: "cluedo", listed: true };
    const damaged = await deal(house, creation, ["Ann", "Bob", "Cat"]);
    const sound = await deal(house, creation, ["Dan", "Eve", "Fay"]);
    await house.restart(() => sql(`${statement} and table_id = '${damaged.table}'`));
    const live = async () => (await house.visitor.table.list.query({ shelf: "live" })).tables;
    const rebuild = async () => {
      const store = await joinStore(house.location);
      return rebuildLists({ store, botPause: 0 }).finally(() => store.close());
    };
    return { house, log, damaged, sound, live, rebuild };
  }

  it.each(Object.entries(DAMAGE))(
    "an event %s fails only its table, by name, with no card",
    async (_, statement) => {
      const { house, log, damaged, sound, live, rebuild } = await withDamage(statement);
      const { table, host } = damaged;
      expect((await live()).filter((listed) => listed.live)).toMatchObject([
        { table: sound.table },
      ]);
      const failure = await host.api.table.get.query({ table }).catch((error) => error);
      expect([failure.data.reason, failure.message]).toEqual([
        "table-damaged",
        expect.stringContaining(table),
      ]);
      await host.api.session.rename.mutate({ name: "Anne" });
      await sound.host.api.table.act.mutate(await test.nextAct(sound.host, sound.table));
      expect(await rebuild()).toEqual({ tables: 2, damaged: [table] });
      expect(log.join()).toContain(`Table ${table} is damaged`);
      expect(log.join()).not.toMatch(/hands|scarlett|candlestick|kitchen/);

      await (await operatorOf(house)).close.mutate({ table });
      expect(await live()).toMatchObject([{ table: sound.table }]);
    },
  );

  it("a lost last entry is found by the first write, and by a rebuild", async () => {
    const { damaged, rebuild } = await withDamage("delete from entries where seq = 6");
    const { table, host } = damaged;
    expect(await refusalOf(host.api.table.say.mutate({ table, text: "Hello?" }))).toBe(
      "500 table-damaged",
    );
    expect((await rebuild()).damaged).toEqual([table]);
  });

  it("a damaged summary hides only its own table, until the lists are rebuilt", async () => {
    const { live, rebuild } = await withDamage("update summaries set details = '{' where true");
    expect(await live()).toHaveLength(1);
    await rebuild();
    expect(await live()).toHaveLength(2);
  });

  it("a guest is erased from a damaged table too", async () => {
    const { house, damaged } = await withDamage(DAMAGE["cut short"]);
    await damaged.host.api.session.forget.mutate();
    const { remarks } = await (await operatorOf(house)).table.query({ table: damaged.table });
    expect(remarks.map(({ name }) => name)).toEqual(["Cat", "Bob", "[removed]"]);
  });
});
