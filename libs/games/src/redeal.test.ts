import { range, readRecord, redactAll, seededRandom, writeRecord } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { forRandomGames, TABLES } from "./testing/random-games";

describe.each(TABLES)("a game of $id for $seats that is dealt again", (table) => {
  const { id, game, seats } = table;
  const names = range(seats).map((seat) => ({ name: `${seat}` }));

  it("is legal, looks the same from that seat, and owes nothing to the old secrets", () => {
    let changed = 0;
    forRandomGames(table, 3, ({ setup, events, random }) => {
      for (const at of [1, 1 + random(events.length), events.length]) {
        const seat = random(seats);
        const before = events.slice(0, at);
        const after = game.redeal(before, seat, random);
        const record = writeRecord(id, setup.options, names, after);
        expect(readRecord(JSON.parse(JSON.stringify(record)), [game]).record).toEqual(record);
        expect(redactAll(game, setup, after, seat)).toEqual(redactAll(game, setup, before, seat));
        expect(game.redeal(after, seat, seededRandom(at))).toEqual(
          game.redeal(before, seat, seededRandom(at)),
        );
        if (JSON.stringify(after) !== JSON.stringify(before)) changed++;
      }
    });
    expect(changed).toBeGreaterThanOrEqual(3);
  });
});
