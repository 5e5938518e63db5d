import { DAY_MS, prune } from "@parlour/host";
import { rebuildRatings } from "@parlour/players";
import { copyStore, joinStore } from "@parlour/store";
import { describe, expect, it } from "vitest";
import { httpClient } from "../testing/clients";
import { deal, openHouse, playOut, refusalOf, scratchFolder } from "../testing/house";
import { guestsOf, ratedTable } from "../testing/seekers";
import { eachStore, operatorOf } from "../testing/stores";

const nox = { game: "nox" };

async function withStore({ location }, use) {
  const store = await joinStore(location);
  await use(store).finally(() => store.close());
}

/** A rated game that these four leave, which ends it at once. */
async function deserted(house, people) {
  const table = await ratedTable(house, people);
  for (const { api } of people) await api.table.leave.mutate({ table });
  return table;
}

describe.each(eachStore())("results, on %s", (_, open) => {
  it("count a finished game once for each player, and no abandoned one", async () => {
    const { house, other } = await open();
    const creation = { ...nox, options: { roundLimit: true } };
    const { table, people, host } = await deal(house, creation, ["Ann", "Bob"], 1);
    await playOut(people, table);
    await host.api.table.say.mutate({ table, text: "Again?" });
    const next = await host.api.table.rematch.mutate({ table });
    await people[1].api.table.rematch.mutate({ table });
    await host.api.table.abandon.mutate(next);

    const { events } = await (await fetch(`${house.origin}/records/${table}.json`)).json();
    const won = Number(events.at(-1).winners.includes(0));
    const { session, results } = httpClient(other.origin, host.token);
    expect(await session.results.query(nox)).toEqual({ played: 1, won, rating: null });
    expect((await session.results.query({ game: "cluedo" })).played).toBe(0);
    const { games, next: cursor } = await results.games.query();
    expect([games, cursor]).toMatchObject([[{ table, rated: false, you: 0, change: null }], null]);
    const [ann, bob] = games[0].seats;
    const { bots, people: rivals } = await results.summary.query(nox);
    expect(bots.filter(({ played }) => played)).toMatchObject([{ level: "easy", played: 1, won }]);
    expect(rivals).toMatchObject([
      { name: "Bob", played: 1, ahead: +(ann.place < bob.place), behind: +(ann.place > bob.place) },
    ]);
    expect(await (await house.guest("Cy")).api.results.game.query({ table })).toBeNull();
  });

  it("move ratings, which erasing, pruning, rebuilding and copying leave as they are", async () => {
    const { house, other, sql } = await open();
    const people = await guestsOf(house, "Ann", "Bob", "Cy", "Zebedee");
    const [ann, , , zeb] = people;
    for (const { api } of [ann, zeb]) await api.results.joinLeaderboard.mutate({ on: true });
    const first = await deserted(other, people);
    const table = await ratedTable(house, people);
    for (const { api } of people.slice(1, 3)) await api.table.leave.mutate({ table });
    await zeb.api.session.forget.mutate();
    await playOut([ann], table);

    const figures = async ({ origin }) => {
      const { results } = httpClient(origin, ann.token);
      const one = await results.games.query({ limit: 1 });
      const rest = await results.games.query({ cursor: one.next });
      const games = [...one.games, ...rest.games].map((game) => ({ ...game, hasReplay: "either" }));
      const board = await results.leaderboard.query(nox);
      return { games, board, ...(await results.summary.query(nox)) };
    };
    const before = await figures(other);
    const [up, down] = before.games.map(({ change }) => change);
    expect(before.games.map((game) => game.table)).toEqual([table, first]);
    expect(down).toMatchObject({ before: 1_500, after: up.before });
    expect([down.after < down.before, up.after > up.before]).toEqual([true, true]);
    expect(before.rating).toEqual({ rating: up.after, provisional: true, games: 2 });
    expect(before.history).toMatchObject([
      { before: 1_500, rating: down.after },
      { before: down.after, rating: up.after },
    ]);
    expect(before.people).toContainEqual(expect.objectContaining({ name: null, ahead: 1 }));
    expect(before.board).toEqual({
      joined: true,
      you: { rank: null, ...before.rating },
      players: [{ rank: null, name: "Ann", bot: false, isYou: true, ...before.rating }],
    });

    await sql("update ratings set mu = 7; update results set mu_after = 7");
    await withStore(house, rebuildRatings);
    await withStore(house, (store) => prune(store, house.clock.now() + DAY_MS));
    expect(await figures(other)).toEqual(before);
    expect((await ann.api.results.game.query({ table })).hasReplay).toBe(false);
    const location = { data: scratchFolder() };
    await copyStore(house.location, location);
    expect(await figures(await openHouse({ location }))).toEqual(before);

    const headers = { authorization: `Bearer ${ann.token}` };
    const own = await (await fetch(`${house.origin}/my-data.json`, { headers })).json();
    expect(own).toMatchObject({
      ratings: { nox: before.rating },
      onLeaderboard: true,
      results: [{ table, place: 1, change: up }, { forfeit: "left" }],
    });
    expect(JSON.stringify(own)).not.toMatch(/Bob|Zebedee/);
  });

  it("tell each guest their rank, or the one that joining would give them", async () => {
    const { house, sql } = await open();
    const people = await guestsOf(house, "Ann", "Bob", "Cy", "Di");
    await deserted(house, people);
    const boards = () => Promise.all(people.map(({ api }) => api.results.leaderboard.query(nox)));
    expect((await boards()).map(({ you }) => you.rank)).toEqual([null, null, null, null]);

    // One leads but has not joined, and the others are level.
    await sql(`update ratings set games = 10, is_provisional = 0, mu = 1400.1;
      update ratings set mu = 1600 where guest = (select min(guest) from ratings)`);
    const leader = (await boards()).findIndex(({ you }) => you.rating === 1_600);
    for (const { api } of people.toSpliced(leader, 1))
      await api.results.joinLeaderboard.mutate({ on: true });
    const all = await boards();
    expect(all[leader]).toMatchObject({ joined: false, you: { rank: 1 } });
    for (const { you, players } of all.toSpliced(leader, 1))
      expect(you.rank).toBe(players.find(({ isYou }) => isYou).rank);
    expect((await house.visitor.results.leaderboard.query(nox)).you).toBeNull();
  });

  it("put on the leaderboard those who choose it and are not banned", async () => {
    const { house, other } = await open();
    const people = await guestsOf(house, "Ann", "Bob", "Cy", "Di");
    const table = await deserted(house, people);
    const names = async () =>
      (await other.visitor.results.leaderboard.query(nox)).players.map(({ name }) => name).sort();
    expect(await names()).toEqual([]);
    for (const { api } of people.slice(0, 3))
      await api.results.joinLeaderboard.mutate({ on: true });
    expect(await names()).toEqual(["Ann", "Bob", "Cy"]);

    await people[0].api.results.joinLeaderboard.mutate({ on: false });
    const operator = await operatorOf(house);
    const { remarks } = await operator.table.query({ table });
    await operator.banGuest.mutate(remarks.find(({ name }) => name === "Bob").author);
    expect(await names()).toEqual(["Cy"]);
    expect(await refusalOf(people[0].api.results.games.query({ cursor: "x" }))).toBe(
      "400 bad-input",
    );
  });
});
