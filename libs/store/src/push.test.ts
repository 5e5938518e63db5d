import { describe, expect, it } from "vitest";
import { backUp, copyStore } from ".";
import { move, openForTest, opening, scratchFolder } from "./testing/samples";
import { sharedPostgres } from "./testing/shared-postgres";

const postgres = sharedPostgres();
const onSqlite = async () => ({ data: scratchFolder() });
const onPostgres = async () => ({ databaseUrl: await postgres().freshDatabase() });

const keys = (name) => ({ publicKey: name, privateKey: `${name}'s secret` });
const browser = (id, guest = "ann") => ({
  ...{ id, guest, endpoint: `https://push.example/${id}` },
  ...{ p256dh: "p", auth: "a", language: "en", at: 1, device: guest },
});
const turn = (seq, guest = "ann") => ({ guest, table: "t", kind: "turn", seq, dueAt: 5 });
const DONE = { dueAt: null, looks: 0, failures: 0, sent: undefined };

/** Ann has two browsers, Bob has none, and it is Ann's turn. */
async function furnished(location) {
  const store = await openForTest(location);
  for (const id of ["ann", "bob"]) await store.guests.create({ id, name: id, bot: false }, id);
  for (const id of ["phone", "laptop"]) await store.pushes.subscribe(browser(id), []);
  await store.streams.append({ ...opening("t"), pushes: [turn(1), turn(1, "bob")] });
  return store;
}

const due = async ({ pushes }, now) =>
  (await pushes.claim(now, now + 10, 99))
    .map((push) => `${push.subscription.id} ${push.seq}`)
    .sort();

describe.each([["SQLite", onSqlite], ...(postgres ? [["PostgreSQL", onPostgres]] : [])])(
  "pushes on %s",
  (_name, fresh) => {
    it("are queued by a commit for each browser, and not by one that loses its race", async () => {
      const store = await furnished(await fresh());
      const answers = await Promise.all([
        store.streams.append({ ...move("t", 1), pushes: [turn(9)] }),
        store.streams.append(opening("a")),
        store.streams.append(opening("z")),
      ]);
      expect(answers).toEqual(["conflict", "appended", "appended"]);
      expect(await due(store, 4)).toEqual([]);
      expect(await due(store, 5)).toEqual(["laptop 1", "phone 1"]);
    });

    it("go to one of many claimants, and fall due again if it never settles them", async () => {
      const store = await furnished(await fresh());
      const claims = await Promise.all(Array.from({ length: 8 }, () => due(store, 5)));
      expect(claims.flat().sort()).toEqual(["laptop 1", "phone 1"]);
      expect(await due(store, 14)).toEqual([]);
      expect(await due(store, 15)).toHaveLength(2);
    });

    it("stay due if they came while an older one was being sent", async () => {
      const { pushes, streams } = await furnished(await fresh());
      const claimed = await pushes.claim(5, 15, 9);
      await streams.append({ ...move("t", 2), pushes: [turn(2)] });
      const sent = { at: 6, move: 1 };
      for (const push of claimed) await pushes.settle(push, { ...DONE, sent });
      expect(await pushes.claim(6, 16, 9)).toMatchObject([
        { seq: 2, sent },
        { seq: 2, sent },
      ]);
    });

    it("are remembered once sent, until they expire", async () => {
      const { pushes, streams } = await furnished(await fresh());
      const [early, late] = await pushes.claim(5, 15, 9);
      await pushes.settle(early, { ...DONE, sent: { at: 6, move: 1 } });
      await pushes.settle(late, { ...DONE, sent: { at: 8, move: 1 } });
      await pushes.expire(7);
      await streams.append({ ...move("t", 2), pushes: [turn(2)] });
      expect((await pushes.claim(9, 19, 9)).flatMap(({ sent }) => sent?.at ?? [])).toEqual([8]);
    });

    it("do not follow a browser to its next guest", async () => {
      const store = await furnished(await fresh());
      await store.pushes.subscribe({ ...browser("phone", "bob"), id: "bob's" }, []);
      expect(await due(store, 5)).toEqual(["laptop 1"]);
      expect(await store.pushes.subscriptionsOf("ann")).toEqual([browser("laptop")]);
    });

    it("go with their table, and subscriptions with their guest", async () => {
      const store = await furnished(await fresh());
      await store.deletion.deleteTables(["t"]);
      expect(await due(store, 5)).toEqual([]);
      await store.deletion.deleteGuests(["ann"]);
      await store.pushes.subscribe(browser("late"), []);
      expect(await store.pushes.subscriptionsOf("ann")).toEqual([]);
    });

    it("have one pair of keys, however many are offered at once", async () => {
      const { pushes } = await openForTest(await fresh());
      const kept = await Promise.all([..."abcdef"].map((name) => pushes.keys(keys(name))));
      expect(new Set(kept.map((pair) => JSON.stringify(pair))).size).toBe(1);
    });

    it("come through a backup and a copy, with their keys, to a store that had its own", async () => {
      const [first, target] = [await onSqlite(), await fresh()];
      const saved = { data: `${scratchFolder()}/saved` };
      await (await furnished(first)).pushes.keys(keys("first"));
      const unused = await openForTest(target);
      await unused.pushes.keys(keys("unused"));
      await unused.close();
      await backUp(first.data, saved.data);
      await copyStore(saved, target);
      const store = await openForTest(target);
      expect(await store.pushes.keys(keys("new"))).toEqual(keys("first"));
      expect(await due(store, 5)).toEqual(["laptop 1", "phone 1"]);
    });
  },
);
