import { describe, expect, it } from "vitest";
import { deal, entriesOfType, playOut, refusalOf } from "../testing/house";
import { eachStore } from "../testing/stores";

describe.each(eachStore())("a rematch on %s", (_, open) => {
  async function ended() {
    const { house } = await open();
    const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob", "Cat"], 1);
    const [ann, bob, cat] = people.map(({ api }) => api.table);
    await ann.abandon.mutate({ table });
    return { house, old: { table }, people, ann, bob, cat };
  }

  it("brings all who ask to one table, at once or after a restart", async () => {
    const { house, old, ann, bob, cat } = await ended();
    const [next, same] = await Promise.all(
      [bob, cat].map((who) => who.rematch.mutate({ ...old, version: 0 })),
    );
    expect(same).toEqual(next);
    expect((await ann.get.query(old)).rematch).toBe(next.table);
    const waiting = await ann.get.query(next);
    expect(waiting.seats.filter(({ reserved }) => reserved)).toMatchObject([{ name: "Ann" }]);
    const invited = async (who) => (await who.list.query({ shelf: "mine" })).tables[0].invited;
    expect([await invited(ann), await invited(bob)]).toEqual([true, undefined]);
    await house.restart();

    await ann.rematch.mutate(old);
    expect((await ann.get.query(next)).status).toBe("playing");
    await (waiting.hostSeat === waiting.seats[2].id ? bob : cat).abandon.mutate(next);
    expect(await ann.rematch.mutate(old)).toEqual(next);
  });

  it("keeps the language and the score through a restart", async () => {
    const { house } = await open();
    const creation = { game: "nox", language: "ru", options: { roundLimit: true } } as const;
    const { table, people, host } = await deal(house, creation, ["Ann", "Bob"]);
    await playOut(people, table);
    const [{ event }] = await entriesOfType(host.api, table, "ended");
    const next = await host.api.table.rematch.mutate({ table });
    await house.restart();
    const view = await house.visitor.table.get.query(next);
    expect(view).toMatchObject({ language: "ru", gamesBefore: 1 });
    expect(view.seats.filter(({ winsBefore }) => winsBefore === 1).map(({ name }) => name)).toEqual(
      event.winners.map((seat) => ["Ann", "Bob"][seat]),
    );
  });

  it.each(["leave", "abandon"])("can be asked for again once it is closed by %s", async (how) => {
    const { old, ann, bob, cat } = await ended();
    const first = await ann.rematch.mutate(old);
    await ann[how].mutate(first);
    const [second, same] = await Promise.all([bob, cat].map((who) => who.rematch.mutate(old)));
    expect([second.table === first.table, same]).toEqual([false, second]);
    expect((await ann.get.query(old)).rematch).toBe(second.table);
    await ann.rematch.mutate(old);
    expect((await ann.get.query(second)).status).toBe("playing");
  });

  it("can be asked for again by someone whom it started without", async () => {
    const { old, ann, bob, cat } = await ended();
    const first = await ann.rematch.mutate(old);
    await cat.leave.mutate(first);
    await bob.rematch.mutate(old);
    expect((await cat.get.query(first)).status).toBe("playing");
    const second = await cat.rematch.mutate(old);
    expect(await cat.get.query(second)).toMatchObject({ status: "open", youHost: true });
  });

  it("can be accepted after it was declined, but not on unseen terms", async () => {
    const { old, ann, bob, cat } = await ended();
    const next = await ann.rematch.mutate(old);
    await cat.leave.mutate(next);
    const { version } = await ann.configure.mutate({ ...next, turnSeconds: 15 });
    expect(await refusalOf(cat.rematch.mutate({ ...old, version: 0 }))).toBe("409 terms-changed");
    await cat.rematch.mutate({ ...old, version });
    await bob.rematch.mutate(old);
    expect(await cat.get.query(next)).toMatchObject({ status: "playing", you: 3 });
  });

  it("takes a late answer for no other offer, and makes no new one of it", async () => {
    const { old, ann, bob, cat } = await ended();
    const first = await ann.rematch.mutate(old);
    const late = { ...old, offer: first.table, version: (await bob.get.query(first)).version };
    await ann.leave.mutate(first);
    expect(await refusalOf(bob.rematch.mutate(late))).toBe("409 offer-closed");
    expect((await bob.get.query(old)).rematch).toBe(first.table);

    const second = await cat.rematch.mutate(old);
    expect(await refusalOf(bob.rematch.mutate(late))).toBe("409 offer-closed");
    await ann.rematch.mutate(old);
    // The second is a resend, after the first has started the game.
    const answer = { ...late, offer: second.table };
    expect([await bob.rematch.mutate(answer), await bob.rematch.mutate(answer)]).toEqual([
      second,
      second,
    ]);
  });

  it("keeps someone whom one offer barred out of the next", async () => {
    const { old, ann, bob, cat } = await ended();
    const first = await ann.rematch.mutate(old);
    await ann.remove.mutate({
      ...first,
      seat: (await ann.get.query(first)).seats[3].id,
      bar: true,
    });
    await ann.leave.mutate(first);
    expect(await refusalOf(cat.rematch.mutate(old))).toBe("403 barred");

    const second = await bob.rematch.mutate(old);
    expect(await cat.get.query(second)).toMatchObject({ you: null, youBarred: true });
    await ann.rematch.mutate(old);
    expect((await ann.get.query(second)).status).toBe("playing");
    expect(await refusalOf(cat.rematch.mutate(old))).toBe("403 barred");
  });

  it("knows someone who declined and came back under another name", async () => {
    const { house, old, people, ann, cat } = await ended();
    const next = await ann.rematch.mutate(old);
    await cat.leave.mutate(next);
    await people[2].api.session.rename.mutate({ name: "Kate" });
    await cat.rematch.mutate(old);
    const { id } = (await cat.get.query(old)).seats[2];
    const sat = await entriesOfType(house.visitor, next.table, "sat");
    const theirs = sat.filter(({ event }) => event.formerSeat === id);
    expect(theirs.map(({ event }) => event.name)).toEqual(["Cat", "Kate"]);
  });

  it("takes the names that were changed on the end screen", async () => {
    const { old, people, ann } = await ended();
    await people[1].api.session.rename.mutate({ name: "Robert" });
    const next = await ann.rematch.mutate(old);
    await people[2].api.session.rename.mutate({ name: "Kate" });
    const names = (await ann.get.query(next)).seats.map(({ name }) => name);
    expect(names).toEqual(["Ada", "Ann", "Robert", "Kate"]);
  });
});
