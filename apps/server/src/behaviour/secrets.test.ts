import { redactAll, seededRandom } from "@parlour/engine";
import { openRecord } from "@parlour/games";
import { describe, expect, it } from "vitest";
import { allEntries, deal, eventually, openHouse, playOut, watch } from "../testing/house";

const gameEvents = (entries) => entries.filter(({ kind }) => kind === "game").map((e) => e.event);

describe("secrets", () => {
  it.each(["cluedo", "nox"])("of %s reach each viewer as redacted, for good", async (game) => {
    const house = await openHouse();
    const { table, people } = await deal(house, { game }, ["Ann", "Bob", "Cat"]);
    const onlooker = await house.guest("Dan");
    const viewers = [
      ...people.map((person, seat) => ({ ...person, seat })),
      { ...onlooker, seat: null },
      { api: house.visitor, token: undefined, seat: null },
    ].map((viewer) => ({ ...viewer, live: watch(house.socket(viewer.token).api, table) }));

    await playOut(people, table);
    const file = await (await fetch(`${house.origin}/records/${table}.json`)).arrayBuffer();
    const { game: rules, setup, record } = openRecord(new Uint8Array(file));
    await house.restart();
    for (const { api, seat, live } of viewers) {
      const afterwards = await allEntries(api, table);
      expect(gameEvents(afterwards)).toEqual(redactAll(rules, setup, record.events, seat));
      await eventually(() => expect(live.entries).toEqual(afterwards));
      expect(JSON.stringify(afterwards)).not.toMatch(/guest|receipt|command-/);
    }
    const hands = gameEvents(viewers[1].live.entries)[0].hands;
    expect(hands.map((hand) => hand.every((card) => card === null))).toEqual([true, false, true]);
  });

  it("make no difference to the bytes that a spectator gets", async () => {
    async function spectate(seed) {
      const house = await openHouse({ random: seededRandom(seed) });
      const { table, host } = await deal(house, { game: "nox", listed: true }, ["Ann", "Bob"]);
      const answers = [
        await allEntries(house.visitor, table),
        await house.visitor.table.get.query({ table }),
        await house.visitor.table.list.query({ shelf: "live" }),
      ];
      const hand = gameEvents(await allEntries(host.api, table))[0].hands[0];
      return { hand, bytes: JSON.stringify(answers).replaceAll(table, "") };
    }
    const [first, second] = [await spectate(1), await spectate(2)];
    expect(first.hand).not.toEqual(second.hand);
    expect(first.bytes).toBe(second.bytes);
  });

  it("are not sent to a big screen that shares a player's browser", async () => {
    const house = await openHouse();
    const { table, host } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
    const seatOf = async (suffix) => {
      const url = `${house.origin}/trpc/table.get?input=${JSON.stringify({ table })}${suffix}`;
      const response = await fetch(url, { headers: { cookie: `parlour=${host.token}` } });
      return (await response.json()).result.data.you;
    };
    expect([await seatOf(""), await seatOf("&spectate=1")]).toEqual([0, null]);
  });

  it("come from no seed in live play", async () => {
    const dealt = async () => {
      const house = await openHouse({ random: undefined });
      const { table, host } = await deal(house, { game: "cluedo" }, ["Ann"], 2);
      return gameEvents(await allEntries(host.api, table))[0];
    };
    // Same names, same clock, same calls: two deals agree once in about 10^10.
    expect(await dealt()).not.toEqual(await dealt());
  });

  it("leave no trace in a bot's pause", async () => {
    const house = await openHouse({ botPause: 1_000 });
    const { table } = await deal(house, { game: "cluedo" }, [], 3);
    let entries = await allEntries(house.visitor, table);
    while (gameEvents(entries).filter(({ type }) => type === "refuted").length < 6) {
      const known = entries.length;
      house.clock.advance(1_000);
      await eventually(async () => {
        entries = await allEntries(house.visitor, table);
        expect(entries.length).toBeGreaterThan(known);
      });
    }
    const waits = entries.flatMap(({ event, at }, index) =>
      event.type === "refuted" ? [Date.parse(at) - Date.parse(entries[index - 1].at)] : [],
    );
    expect(new Set(waits)).toEqual(new Set([1_000]));
  });
});
