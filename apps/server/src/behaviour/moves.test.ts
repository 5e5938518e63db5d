import { describe, expect, it } from "vitest";
import * as test from "../testing/house";
import {
  allEntries,
  deal,
  eventually,
  nextAct,
  openHouse,
  refusalOf,
  watch,
} from "../testing/house";

async function noxForTwo(options?: Parameters<typeof openHouse>[0]) {
  const house = await openHouse(options);
  const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
  const [ann, bob] = people;
  return { house, table, ann, bob, act: await nextAct(ann, table) };
}

describe("a command", () => {
  it("that is sent again gets the first answer, even after later moves and a restart", async () => {
    const { house, table, ann, bob, act } = await noxForTwo();
    const answer = await ann.api.table.act.mutate(act);
    await bob.api.table.act.mutate({ ...(await nextAct(bob, table)), id: act.id });
    const before = await allEntries(ann.api, table);
    expect(await ann.api.table.act.mutate(act)).toEqual(answer);
    await house.restart();
    const reordered = Object.fromEntries(Object.entries(act.command).reverse());
    expect(await ann.api.table.act.mutate({ ...act, command: reordered })).toEqual(answer);
    expect(await allEntries(ann.api, table)).toEqual(before);
  });

  it("lands once from a double click or two tabs, and every sender is answered", async () => {
    const { house, table, ann, act } = await noxForTwo();
    const tab = house.socket(ann.token).api;
    const clicks = await Promise.all([ann.api, tab].map((api) => api.table.act.mutate(act)));
    expect(clicks[0]).toEqual(clicks[1]);
    expect(await refusalOf(tab.table.act.mutate({ ...act, id: "other tab" }))).toBe("409 stale");
    expect(await test.entriesOfType(ann.api, table, "played")).toHaveLength(1);
  });

  it("is refused clearly when it is wrong, and changes nothing", async () => {
    const { house, table, ann, bob, act } = await noxForTwo();
    const stranger = await house.guest("Cat");
    const before = await allEntries(ann.api, table);
    const send = (who, change) => refusalOf(who.api.table.act.mutate({ ...act, ...change }));
    expect(await send(bob, {})).toBe("422 out-of-turn");
    expect(await send(stranger, {})).toBe("403 not-seated");
    expect(await send(ann, { command: { ...act.command, row: 2 } })).toBe("422 no-such-row");
    expect(await send(ann, { command: { ...act.command, onto: 4 } })).toBe("422 no-such-stack");
    expect(await send(ann, { command: { type: "roll" } })).toBe("400 bad-command");
    expect(await send(ann, { command: null })).toBe("400 bad-command");
    expect(await send(ann, { id: "" })).toBe("400 bad-input");
    expect(await send(ann, { id: "x".repeat(65) })).toBe("400 bad-input");
    expect(await send(ann, { version: act.version + 1 })).toBe("400 future-version");
    expect(await send(bob, { version: act.version - 1 })).toBe("409 stale");
    expect(await allEntries(ann.api, table)).toEqual(before);

    await ann.api.table.act.mutate(act);
    expect(await send(ann, { command: { ...act.command, row: 1 } })).toBe("400 id-reused");
  });

  it("that is refused leaves the table in memory, so its stream is not read again", async () => {
    let reads = 0;
    const wrap = (store) => {
      const { read } = store.streams;
      store.streams.read = (...query) => (reads++, read(...query));
      return store;
    };
    const { table, ann } = await noxForTwo({ wrap });
    const before = reads;
    expect(await refusalOf(ann.api.table.start.mutate({ table }))).toBe("412 already-started");
    await ann.api.table.get.query({ table });
    expect(reads).toBe(before);
  });
});

describe("a write", () => {
  /** A store whose next append is handed to `interfere`, with the real one to call or not. */
  function meddling() {
    const meddler = {
      interfere: undefined,
      wrap: (store) => ({
        ...store,
        close: () => store.close(),
        streams: new Proxy(store.streams, {
          get:
            (streams, method) =>
            (argument, ...rest) => {
              const real = () => streams[method](argument, ...rest);
              const interfere = method === "append" ? meddler.interfere : undefined;
              if (interfere) meddler.interfere = undefined;
              return interfere ? interfere(real) : real();
            },
        }),
      }),
    };
    return meddler;
  }

  it("is shown to nobody until it is committed", async () => {
    const meddler = meddling();
    const { house, table, ann, bob, act } = await noxForTwo({ wrap: meddler.wrap });
    const { api } = house.socket(bob.token);
    const seen = watch(api, table);
    const commit = new Promise((reached) => {
      meddler.interfere = (real) => new Promise((resolve) => reached(() => resolve(real())));
    });
    const answer = ann.api.table.act.mutate(act);
    const release = await commit;

    expect(await api.table.get.query({ table })).toMatchObject({ version: act.version, legal: [] });
    expect(await allEntries(api, table)).toHaveLength(act.version);
    expect(seen.entries).toHaveLength(act.version);
    release();
    const { version } = await answer;
    await eventually(() => expect(seen.entries).toHaveLength(version));
  });

  it("that fails is refused without the store's words, and can be sent again", async () => {
    const meddler = meddling();
    const { table, ann, act } = await noxForTwo({ wrap: meddler.wrap });
    meddler.interfere = () => Promise.reject(new Error("disk full at /var/secret"));
    const failure = await ann.api.table.act.mutate(act).catch((error) => error);
    expect(failure.data).toEqual({
      code: "SERVICE_UNAVAILABLE",
      httpStatus: 503,
      reason: "store-unavailable",
    });
    expect(failure.message).not.toContain("secret");
    expect((await ann.api.table.get.query({ table })).version).toBe(act.version);
    expect(await ann.api.table.act.mutate(act)).toEqual({ version: act.version + 2 });
  });

  it("that fails after it was committed still reaches the watchers, and lands once", async () => {
    const meddler = meddling();
    const { house, table, ann, act } = await noxForTwo({ wrap: meddler.wrap });
    const seen = watch(house.socket().api, table);
    await eventually(() => expect(seen.entries).toHaveLength(act.version));
    meddler.interfere = (real) => real().then(() => Promise.reject(new Error("cut off")));
    expect(await refusalOf(ann.api.table.act.mutate(act))).toBe("503 store-unavailable");

    house.clock.advance(5_000);
    await eventually(() => expect(seen.entries).toHaveLength(act.version + 2));
    expect(await ann.api.table.act.mutate(act)).toEqual({ version: act.version + 2 });
  });
});

describe("a subscription", () => {
  it("is the same over HTTP, as server-sent events", async () => {
    const { house, table, ann, act } = await noxForTwo();
    const input = JSON.stringify({ table, lastEventId: String(act.version) });
    const { body } = await fetch(`${house.origin}/trpc/table.watch?input=${input}`);
    const { version } = await ann.api.table.act.mutate(act);
    let text = "";
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      if ((text += chunk).includes(`id: ${version}\n`)) break;
    }
    const entries = await house.visitor.table.entries.query({ table, after: act.version });
    expect(text).toContain(`data: ${JSON.stringify(entries)}\nid: ${version}\n`);
  });

  it("starts after the last entry seen, and carries on by itself through a restart", async () => {
    const { house, table, ann, bob, act } = await noxForTwo();
    const seen = watch(house.socket(bob.token).api, table, "2");
    await ann.api.table.act.mutate(act);
    await house.restart();
    await test.playOut([ann, bob], table);
    const whole = await allEntries(bob.api, table);
    await eventually(() => expect(seen.entries).toEqual(whole.slice(2)));
  });

  it.each([
    [(table) => ({ table, lastEventId: "99" }), "400 future-version"],
    [(table) => ({ table, lastEventId: "soon" }), "400 bad-input"],
    [() => ({ table: "missing" }), "404 no-such-table"],
  ])("is refused where it cannot start (%#)", async (input, expected) => {
    const { house, table } = await noxForTwo();
    const { api } = house.socket();
    const failed = new Promise((_, onError) =>
      api.table.watch.subscribe(input(table), { onError }),
    );
    expect(await refusalOf(failed)).toBe(expected);
  });
});
