import { describe, expect, it } from "vitest";
import {
  AWKWARD,
  entry,
  move,
  openForTest,
  opening,
  scratchFolder,
  summary,
} from "./testing/samples";
import { sharedPostgres } from "./testing/shared-postgres";

const postgres = sharedPostgres();

describe("a store on SQLite", () => behavesAsAStore(async () => ({ data: scratchFolder() })));

describe.runIf(postgres)("a store on PostgreSQL", () =>
  behavesAsAStore(async () => ({ databaseUrl: await postgres().freshDatabase() })),
);

function behavesAsAStore(fresh) {
  const open = async () => openForTest(await fresh());
  const ids = (summaries) => summaries.map(({ table }) => table);

  describe("streams", () => {
    it("gives entries back exactly as they were written", async () => {
      const { streams } = await open();
      const entries = [
        entry(1, { z: 1, a: [null, 0.1, { [AWKWARD]: AWKWARD }], m: 1e21 }),
        { ...entry(2), kind: "game", receipt: { guest: "ann", id: AWKWARD, command: AWKWARD } },
      ];
      expect(await streams.append({ ...opening("t"), entries })).toBe("appended");
      expect(JSON.stringify(await streams.read("t", 0))).toBe(JSON.stringify(entries));
      expect(await streams.read("t", 1)).toStrictEqual(entries.slice(1));
    });

    it("reads nothing past the end, or of an unknown table", async () => {
      const { streams } = await open();
      await streams.append(opening("t"));
      expect(await streams.read("t", 1)).toEqual([]);
      expect(await streams.read("t", Number.MAX_SAFE_INTEGER)).toEqual([]);
      expect(await streams.read(`t${AWKWARD}`, 0)).toEqual([]);
    });

    it("writes no part of an append whose number is taken", async () => {
      const { streams } = await open();
      await streams.append({ ...opening("t"), entries: [entry(1), entry(2)] });
      for (const first of [1, 2]) {
        const entries = [first, first + 1, first + 2].map((seq) => entry(seq, { late: true }));
        const late = { ...opening("t", { status: "playing" }), entries, dueAt: 5 };
        expect(await streams.append(late)).toBe("conflict");
      }
      expect(await streams.read("t", 0)).toEqual([entry(1), entry(2)]);
      expect(await streams.list({ statuses: ["open"], limit: 9 })).toEqual([summary("t")]);
      expect(await streams.due(9, 9)).toEqual([]);
    });

    it("never leaves a gap", async () => {
      const { streams } = await open();
      await streams.append(opening("t"));
      expect(await streams.append(move("t", 3))).toBe("conflict");
      expect(await streams.append(move("unknown", 2))).toBe("conflict");
      expect(await streams.tables(undefined, 9)).toEqual(["t"]);
    });

    it("lets neither a conflict nor a malformed append fail its neighbours", async () => {
      const { streams } = await open();
      const answers = await Promise.allSettled([
        streams.append(opening("b")),
        streams.append(opening("b")),
        streams.append({ ...opening("c"), entries: [entry(1), entry(1)] }),
        streams.append({ ...opening("c"), entries: [] }),
        streams.append(opening("a")),
        streams.append(move("b", 2)),
      ]);
      expect(answers.map((answer) => answer.value ?? answer.status)).toEqual([
        "appended",
        "conflict",
        "rejected",
        "rejected",
        "appended",
        "appended",
      ]);
      expect(await streams.tables(undefined, 9)).toEqual(["a", "b"]);
    });

    it("finds the tables that are due, most overdue first", async () => {
      const { streams } = await open();
      for (const [table, dueAt] of Object.entries({ a: 30, b: 10.5, c: 31, d: null, e: 1 })) {
        await streams.append({ ...opening(table), dueAt });
      }
      await streams.append(move("e", 2, null));
      await streams.append(move("d", 2, 20));
      expect(await streams.due(30, 9)).toEqual(["b", "d", "a"]);
      expect(await streams.due(30, 1)).toEqual(["b"]);
    });

    it("pages through every stream in the order of its id's bytes", async () => {
      const { streams } = await open();
      for (const table of ["b", "_", "B", "-", "a"]) await streams.append(move(table, 1));
      expect(await streams.tables(undefined, 3)).toEqual(["-", "B", "_"]);
      expect(await streams.tables("_", 3)).toEqual(["a", "b"]);
    });

    it("finishes the writes under way before it closes, and has them when reopened", async () => {
      const location = await fresh();
      const first = await openForTest(location);
      const guest = { id: "ann", name: "Ann", bot: false };
      const writes = [
        first.streams.append(opening("t")),
        first.guests.create(guest, "hash"),
        first.notebooks.write("t", "ann", { rope: "no" }),
      ];
      await Promise.all([...writes, first.close()]);
      await expect(first.streams.append(move("t", 2))).rejects.toThrow();
      const second = await openForTest(location);
      expect(await second.streams.read("t", 0)).toEqual([entry(1)]);
      expect(await second.guests.byToken("hash")).toEqual(guest);
      expect(await second.notebooks.read("t", "ann")).toEqual({ rope: "no" });
    });
  });

  describe("lists", () => {
    it("pages across statuses, newest first, through ties", async () => {
      const { streams } = await open();
      const statuses = ["finished", "abandoned"];
      for (const [i, table] of [..."ABCabcd"].entries()) {
        await streams.append(opening(table, { status: statuses[i % 2], since: i < 5 ? 1 : 9 - i }));
      }
      await streams.append(opening("open", { since: 2 }));
      const pages = [];
      for (let after; pages.length < 4; after = pages.at(-1).at(-1)) {
        pages.push(await streams.list({ statuses, after, limit: 2 }));
      }
      expect(pages.map(ids)).toEqual([["c", "d"], ["b", "a"], ["C", "B"], ["A"]]);
      expect(await streams.list({ statuses: [], limit: 2 })).toEqual([]);
    });

    it("shows an unlisted table to its members alone, and filters by game", async () => {
      const { streams } = await open();
      const hidden = { listed: false, members: ["bob", "ann", "bob"], details: { [AWKWARD]: 1 } };
      await streams.append(opening("hidden", hidden));
      await streams.append(opening("public", { game: "cluedo" }));
      const list = (query) => streams.list({ statuses: ["open"], limit: 9, ...query });
      expect(ids(await list({}))).toEqual(["public"]);
      expect(ids(await list({ game: "nox" }))).toEqual([]);
      expect(ids(await list({ member: "ann" }))).toEqual(["public", "hidden"]);
      expect(ids(await list({ member: "ann", game: "nox" }))).toEqual(["hidden"]);
      expect(await list({ member: "bob" })).toEqual([summary("hidden", hidden)]);
      expect(await list({ member: "" })).toEqual([]);
      expect(await list({ game: AWKWARD, after: { since: 1, table: AWKWARD } })).toEqual([]);
    });

    it("follows a table's latest summary", async () => {
      const { streams } = await open();
      await streams.append(opening("t"));
      const latest = summary("t", { status: "playing", members: ["bob"], since: 7 });
      await streams.append({ ...move("t", 2), summary: latest });
      await streams.append(move("t", 3));
      const list = (query) => streams.list({ statuses: ["open", "playing"], limit: 9, ...query });
      expect(await list({})).toEqual([latest]);
      expect(await list({ member: "bob" })).toEqual([latest]);
      expect(await list({ member: "ann" })).toEqual([]);
      expect(await list({ statuses: ["open"] })).toEqual([]);
    });

    it("counts the tables that are open or in play, and finds the longest idle", async () => {
      const { streams, capacity } = await open();
      expect(await capacity.ofServer(9)).toEqual({ tables: 0, botsOnly: 0 });
      expect(await capacity.idlest("tables")).toBeUndefined();
      const tables = {
        a: { status: "playing", creator: "bob" },
        b: { status: "playing", players: "stand-ins" },
        c: { status: "finished", players: "bots" },
        d: { listed: false },
        e: { status: "playing", players: "bots" },
      };
      for (const [at, [table, changes]] of Object.entries(tables).entries()) {
        await streams.append({
          ...opening(table, changes),
          entries: [{ ...entry(1), at }],
          dueAt: 9,
        });
        if (table !== "a") await capacity.charge(table, "192.0.2.1");
      }
      expect(await capacity.ofServer(9)).toEqual({ tables: 4, botsOnly: 2 });
      expect(await capacity.ofServer(1)).toEqual({ tables: 4, botsOnly: 1 });
      expect(await capacity.ofGuest("bob")).toEqual({ tables: 1, botsOnly: 0 });
      expect(await capacity.ofAddress("192.0.2.1")).toEqual({ tables: 3, botsOnly: 2 });
      expect([await capacity.idlest("tables"), await capacity.idlest("botsOnly")]).toEqual([
        "d",
        "e",
      ]);
      await streams.append(move("d", 2, 9));
      expect(await capacity.idlest("tables")).toBe("e");
    });

    it("takes a rebuilt summary only if the stream has not grown", async () => {
      const { streams } = await open();
      await streams.append({ ...move("t", 1), entries: [entry(1), entry(2)] });
      expect(await streams.resummarise(summary("t"), 5, 2)).toBe(true);
      expect(await streams.resummarise(summary("t", { since: 9 }), null, 1)).toBe(false);
      expect(await streams.resummarise(summary("unknown"), 5, 0)).toBe(false);
      expect(await streams.list({ statuses: ["open"], limit: 9 })).toEqual([summary("t")]);
      expect(await streams.due(5, 9)).toEqual(["t"]);
      expect(await streams.append(move("t", 3))).toBe("appended");
    });
  });

  describe("guests", () => {
    const ann = { id: "ann", name: AWKWARD, bot: true };

    it("knows a guest by token, under the latest name", async () => {
      const { guests } = await open();
      await guests.create(ann, "hash");
      expect(await guests.byToken("hash")).toEqual(ann);
      expect(await guests.byToken("other")).toBeUndefined();
      await guests.rename("ann", `Ann${AWKWARD}`);
      expect(await guests.byToken("hash")).toEqual({ ...ann, name: `Ann${AWKWARD}` });
    });

    it("honours the latest transfer code, once, until it expires", async () => {
      const { guests } = await open();
      await guests.create(ann, "laptop");
      await guests.offerTransfer("ann", "old", 100);
      await guests.offerTransfer("ann", "new", 100);
      expect(await guests.claimTransfer("old", "stale", 1)).toBeUndefined();
      expect(await guests.claimTransfer("new", "late", 100)).toBeUndefined();
      const claims = await Promise.all(["a", "b"].map((t) => guests.claimTransfer("new", t, 99)));
      expect(claims.filter(Boolean)).toEqual([ann]);
      const known = await Promise.all(["a", "b", "laptop", "stale", "late"].map(guests.byToken));
      expect(known).toEqual([...claims, ann, undefined, undefined]);
    });
  });

  it("keeps a notebook for each guest at each table", async () => {
    const { notebooks } = await open();
    await notebooks.write("t", "ann", { plum: "yes" });
    await notebooks.write("t", "ann", { rope: AWKWARD });
    expect(await notebooks.read("t", "ann")).toEqual({ rope: AWKWARD });
    expect(await notebooks.read("t", "bob")).toEqual({});
    expect(await notebooks.read("u", "ann")).toEqual({});
  });
}
