import { TABLE_CAPS } from "@parlour/api";
import { describe, expect, it } from "vitest";
import { openHouse, refusalOf } from "../testing/house";
import { guestsOf, heard, inTime, ratedTable, seek, tablesOf } from "../testing/seekers";
import { eachStore } from "../testing/stores";

describe.each(eachStore())("seekers, on %s", (_, open) => {
  it("are counted, and four get one rated table, whichever node and however many tabs", async () => {
    const { house, other } = await open();
    const [ann, bob, cy, di, gone] = await guestsOf(house, "Ann", "Bob", "Cy", "Di", "Gone");
    const at = (node, { token }) => node.socket(token).api;
    const seeks = [seek(at(house, ann)), seek(at(other, ann)), seek(at(other, bob))];
    const leaving = seek(at(other, gone));
    seek(at(house, cy), "cluedo");
    const counts = () => seeks.map((news) => news.at(-1)?.others);
    await inTime(house, () => expect(counts()).toEqual([2, 2, 2]));
    leaving.stop();
    await inTime(house, () => expect(counts()).toEqual([1, 1, 1]));

    const plain = heard(at(other, di).pairing.seek, { game: "nox" });
    const [table, ...others] = await tablesOf(house, [...seeks, seek(at(house, cy)), plain]);
    expect(others).toEqual([table, table, table, table]);
    expect(plain).toEqual([{ table }]);
    const view = await di.api.table.get.query({ table });
    expect(view).toMatchObject({ rated: true, status: "playing", turnSeconds: 60, hostSeat: null });
    expect(view.seats.map(({ name }) => name).sort()).toEqual(["Ann", "Bob", "Cy", "Di"]);
    expect(view.seats[view.you].name).toBe("Di");
  });

  it("get the table that they are at when they seek again, until they leave it", async () => {
    const { house, other } = await open();
    const people = await guestsOf(house, "Ann", "Bob", "Cy", "Di");
    const table = await ratedTable(house, people);
    await other.restart();
    expect(await ratedTable(other, [people[0]])).toBe(table);
    await people[0].api.table.leave.mutate({ table });
    const next = await ratedTable(other, [people[0], ...(await guestsOf(house, "E", "F", "G"))]);
    expect(next).not.toBe(table);
  });

  it("are seated once though the first attempt to deal fails", async () => {
    let failures = 2;
    const wrap = (store) => {
      const { append } = store.streams;
      store.streams.append = async (batch) => {
        // The second failure comes after the commit.
        if (failures-- === 2) throw new Error("cut");
        const made = await append(batch);
        if (failures === 0) throw new Error("cut");
        return made;
      };
      return store;
    };
    const { house } = await open({ wrap });
    const people = await guestsOf(house, "Ann", "Bob", "Cy", "Di");
    const table = await ratedTable(house, people);
    expect(failures).toBeLessThanOrEqual(0);
    for (const { api } of people) {
      expect((await api.table.list.query({ shelf: "mine" })).tables).toMatchObject([{ table }]);
    }
  });
});

it("gives a lone seeker the bots that are needed, and a loss for leaving them", async () => {
  const house = await openHouse();
  const ann = await house.guest("Ann");
  const table = await ratedTable(house, [ann], "cluedo");
  await ann.api.table.leave.mutate({ table });
  const { seats } = await ann.api.table.get.query({ table });
  expect(seats.flatMap(({ bot }) => bot ?? [])).toEqual(["medium", "medium"]);
  expect(await ann.api.session.results.query({ game: "cluedo" })).toEqual({
    played: 1,
    won: 0,
    rating: expect.toSatisfy((rating) => rating < 1_500),
  });
});

it("lists a table of strangers, but not one person's game against bots", async () => {
  const house = await openHouse();
  const [ann, ...others] = await guestsOf(house, "Ann", "Bob", "Cy");
  await ratedTable(house, [ann]);
  const table = await ratedTable(house, others);
  expect((await ann.api.table.list.query({ shelf: "live" })).tables).toMatchObject([{ table }]);
});

it("gives a guest their table again though they have no room for another", async () => {
  const house = await openHouse({ rateLimit: true });
  const ann = await house.guest("Ann");
  for (let made = 1; made < TABLE_CAPS.perGuest.tables; made++)
    await ann.api.table.create.mutate({ game: "nox" });
  const table = await ratedTable(house, [ann]);
  const { api } = house.socket(ann.token);
  const seeks = [seek(api), heard(api.pairing.seek, { game: "nox" }), seek(api, "cluedo")];
  await inTime(house, () =>
    expect(seeks).toEqual([[{ table, isOld: true }], [{ table }], ["429 too-many-tables"]]),
  );
});

it("does not seat one who goes while the round that paired them is under way", async () => {
  const wrap = (store) => {
    const { round } = store.seeks;
    store.seeks.round = async (...call) => {
      const all = await round(...call);
      if (all.some(({ table }) => table !== null)) await whenPaired();
      return all;
    };
    return store;
  };
  const house = await openHouse({ wrap });
  const people = await guestsOf(house, "Gone", "Ann", "Bob", "Cy");
  const sockets = people.map(({ token }) => house.socket(token).api);
  const [leaving, ...seeks] = sockets.map((api) => seek(api));
  const whenPaired = () => {
    leaving.stop();
    // A socket's frames are read in order.
    return sockets[0].session.me.query();
  };
  const [table] = await tablesOf(house, seeks);
  const { seats } = await people[1].api.table.get.query({ table });
  expect(seats.map(({ name }) => name).sort()).toEqual(["Ann", "Bob", "Cy"]);
});

it("keeps two guests from one address apart, and tells them so", async () => {
  const house = await openHouse({ rateLimit: true });
  const people = await guestsOf(house, "Ann", "Bob");
  const seeks = people.map(({ token }) => seek(house.socket(token).api));
  expect(new Set(await tablesOf(house, seeks)).size).toBe(2);
  expect(seeks[0]).toContainEqual(expect.objectContaining({ others: 0, sameAddress: 1 }));
});

it("refuses a seeker with no session, and drops one who erases themselves", async () => {
  const house = await openHouse();
  const [ann, bob] = await guestsOf(house, "Ann", "Bob");
  const [stranger, erased, left] = [{}, ann, bob].map(({ token }) => seek(house.socket(token).api));
  await inTime(house, () => expect(left.at(-1)?.others).toBe(1));
  await ann.api.session.forget.mutate();
  await inTime(house, () => expect(left.at(-1).others).toBe(0));
  expect([stranger, erased.at(-1)]).toEqual([["401 no-session"], "401 bad-token"]);
  expect(await refusalOf(bob.api.session.results.query({ game: "chess" }))).toBe("400 bad-input");
});
