import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openRecord } from "@parlour/games";
import { copyStore } from "@parlour/store";
import { hasPostgres, ThrowawayPostgres } from "@parlour/store/testing";
import { getUntypedClient } from "@trpc/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { httpClient } from "../testing/clients";
import { allEntries, openHouse, playOut, scratchFolder } from "../testing/house";
import { ManualClock } from "../testing/manual-clock";

const RELEASES = "fixtures/releases";

describe.each(readdirSync(RELEASES))("what release %s wrote", (release) => {
  const file = (name) => join(RELEASES, release, name);
  const expected = JSON.parse(readFileSync(file("expected.json")));
  // The first release had no ratings, keys or guesses to ask about.
  const { now, tokens, act, answer, records, told, asked = [], key } = expected;

  async function expectWhole(location) {
    const { origin, visitor } = await openHouse({ location, clock: new ManualClock(now) });
    for (const { token, table, view, entries } of told) {
      const api = httpClient(origin, token);
      expect(await api.table.get.query({ table })).toMatchObject(view);
      expect((await allEntries(api, table)).slice(0, entries.length)).toEqual(entries);
    }
    for (const [game, table] of Object.entries(records)) {
      const record = await (await fetch(`${origin}/records/${table}.json`)).json();
      expect(record).toMatchObject(JSON.parse(readFileSync(file(`${game}.json`))));
    }
    const finished = await visitor.table.list.query({ shelf: "finished" });
    expect(finished.tables).toHaveLength(expected.listedAsFinished ?? 2);
    for (const { token, path, input, answer } of asked) {
      const api = getUntypedClient(httpClient(origin, token));
      expect(await api.query(path, input), path).toMatchObject(answer);
    }
    if (key) {
      const { token } = await visitor.session.claimKey.mutate({ key: key.key });
      expect((await httpClient(origin, token).session.me.query()).name).toBe(key.name);
    }

    const people = tokens.map((token) => ({ api: httpClient(origin, token) }));
    const played = await people[0].api.table.list.query({ shelf: "played" });
    expect(played.tables.map(({ table }) => table)).toEqual(
      expect.arrayContaining(Object.values(records)),
    );
    for (const [game, table] of Object.entries(records)) {
      const { winners } = JSON.parse(readFileSync(file(`${game}.json`))).events.at(-1);
      for (const { api } of people) {
        const { you } = await api.table.get.query({ table });
        const own = { played: Number(you !== null), won: Number(winners.includes(you)) };
        expect(await api.session.results.query({ game })).toMatchObject(own);
      }
    }

    const { table } = act;
    expect(await people[0].api.notebook.get.query({ table })).toEqual({ marks: { "rope:1": "x" } });
    expect(await people[0].api.table.act.mutate(act)).toEqual(answer);
    await playOut(people, table);
    expect((await visitor.table.get.query({ table })).status).toBe("finished");
  }

  it("opens whole from SQLite, and its game in play is played out", async () => {
    const data = scratchFolder();
    copyFileSync(file("parlour.db"), join(data, "parlour.db"));
    await expectWhole({ data });
  });

  it("opens whole from a copy likewise", async () => {
    const [old, data] = [scratchFolder(), scratchFolder()];
    copyFileSync(file("parlour.db"), join(old, "parlour.db"));
    await copyStore({ data: old }, { data });
    await expectWhole({ data });
  });

  it.runIf(hasPostgres())("opens whole from PostgreSQL likewise", async () => {
    const postgres = await ThrowawayPostgres.create();
    onTestFinished(() => postgres.remove());
    const databaseUrl = await postgres.freshDatabase();
    await postgres.query(databaseUrl, readFileSync(file("postgres.sql"), "utf8"));
    await expectWhole({ databaseUrl });
  });

  it.each(Object.keys(records))("as a record of %s still judges as a finished game", (game) => {
    expect(openRecord(readFileSync(file(`${game}.json`))).state.status).toBe("done");
  });
});
