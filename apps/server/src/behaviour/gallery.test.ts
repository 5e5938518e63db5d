import { RATES } from "@parlour/api";
import { DAY_MS, prune } from "@parlour/host";
import { copyStore, joinStore } from "@parlour/store";
import { describe, expect, it } from "vitest";
import { httpClient } from "../testing/clients";
import { allEntries, deal, eventually, gather, nextAct, openHouse } from "../testing/house";
import { playOut, refusalOf, scratchFolder } from "../testing/house";
import { eachStore, operatorOf } from "../testing/stores";

const cluedo = { game: "cluedo" };
const ANY = { suspect: "plum", weapon: "rope", room: "hall" };

async function withStore({ location }, use) {
  const store = await joinStore(location);
  return use(store).finally(() => store.close());
}

/** A game in play, with a right guess and a wrong one, for which the test looks into the store. */
async function mystery(house) {
  const dealt = await deal(house, cluedo, ["Ann", "Bob", "Cy"]);
  const entries = await withStore(house, ({ streams }) => streams.read(dealt.table, 0));
  const right = entries.at(-1).event.envelope;
  return { ...dealt, right, wrong: { ...right, room: right.room === "hall" ? "study" : "hall" } };
}

async function guesser(house, name, table, guess) {
  const guest = await house.guest(name);
  await guest.api.gallery.guess.mutate({ table, guess });
  return guest;
}

const outcomeAt = async ({ visitor }, table) =>
  (await visitor.gallery.get.query({ table })).outcome;
const recordOf = async ({ origin }, table) =>
  (await fetch(`${origin}/records/${table}.json`)).json();

describe.each(eachStore())("a guess, on %s", (_, open) => {
  it("tells nobody anything until the end, and then who solved it and how early", async () => {
    const { house, other } = await open();
    const { table, people, host, right, wrong } = await mystery(house);
    const [vera, max, late] = await Promise.all(["Vera", "Max", "Lev"].map((n) => house.guest(n)));
    const seenBy = ({ api }) =>
      Promise.all([
        api.table.get.query({ table }),
        allEntries(api, table),
        api.gallery.get.query({ table }),
      ]);
    const others = () => Promise.all([host, late, { api: other.visitor }].map(seenBy));
    const before = await others();

    const { room, weapon, suspect } = right;
    const reordered = { room, weapon, suspect, motive: "greed" };
    const sealed = { guess: right, after: 1 };
    expect(await vera.api.gallery.guess.mutate({ table, guess: reordered })).toEqual(sealed);
    await max.api.gallery.guess.mutate({ table, guess: wrong });
    expect(await others()).toEqual(before);
    const ownView = ({ token }) => httpClient(other.origin, token).gallery.get.query({ table });
    expect(await ownView(vera)).toEqual({ mayGuess: false, own: sealed, outcome: null });
    expect(await ownView(max)).toEqual({
      mayGuess: false,
      own: { guess: wrong, after: 1 },
      outcome: null,
    });

    await host.api.table.act.mutate(await nextAct(host, table));
    const { after } = await httpClient(other.origin, late.token).gallery.guess.mutate({
      table,
      guess: right,
    });
    expect(after).toBeGreaterThan(1);
    await playOut(people, table);
    await vera.api.session.rename.mutate({ name: "Vera II" });
    expect((await ownView(late)).outcome).toEqual({
      guessed: 3,
      solved: 2,
      solvers: [
        { name: "Vera II", after: 1, isYou: false },
        { name: "Lev", after, isYou: true },
      ],
      youSolved: true,
    });
    expect((await ownView(max)).outcome.youSolved).toBe(false);
    expect((await ownView(host)).outcome.youSolved).toBeNull();
  });

  it("is one for each guest, through a race, a restart and the end", async () => {
    const { house, other } = await open();
    const { table, host, right, wrong } = await mystery(house);
    const { token } = await house.guest("Vera");
    const seal = ({ origin }, guess) =>
      httpClient(origin, token).gallery.guess.mutate({ table, guess });
    const race = await Promise.allSettled([seal(house, right), seal(other, wrong)]);
    expect(race.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
    const [kept, lost] = race[0].status === "fulfilled" ? [right, wrong] : [wrong, right];

    await house.restart();
    expect(await refusalOf(seal(house, lost))).toBe("409 already-guessed");
    await host.api.table.abandon.mutate({ table });
    expect(await seal(other, kept)).toEqual({ guess: kept, after: 1 });
    const { api } = await other.guest("Max");
    expect(await refusalOf(api.gallery.guess.mutate({ table, guess: right }))).toBe(
      "412 game-over",
    );
    expect((await outcomeAt(other, table)).guessed).toBe(1);
  });

  it("is downloaded and copied, hidden by a ban, and goes with its guest or its table", async () => {
    const { house, other } = await open();
    const { table, host, right } = await mystery(house);
    const [vera, zeb] = [
      await guesser(house, "Vera", table, right),
      await guesser(house, "Zebedee", table, right),
    ];
    await guesser(house, "Lev", table, right);
    const headers = { authorization: `Bearer ${vera.token}` };
    const { guesses } = await (await fetch(`${other.origin}/my-data.json`, { headers })).json();
    const at = new Date(house.clock.now()).toISOString();
    expect(guesses).toEqual([{ table, guess: right, after: 1, at }]);

    const later = house.clock.now() + DAY_MS;
    const oldGuests = ({ deletion }) => deletion.oldGuests(later, "", 10);
    expect(await withStore(house, oldGuests)).toEqual([]);
    await host.api.table.abandon.mutate({ table });
    const tally = ({ guesses }) => guesses.tally(table, JSON.stringify(right), 10);
    const ids = Object.fromEntries(
      (await withStore(house, tally)).solvers.map(({ name, guest }) => [name, guest]),
    );
    await zeb.api.session.forget.mutate();
    expect(await withStore(house, ({ guesses }) => guesses.of(ids.Zebedee))).toEqual([]);
    await (await operatorOf(house)).banGuest.mutate({ guest: ids.Lev });
    const outcome = await outcomeAt(other, table);
    expect(outcome).toMatchObject({ guessed: 1, solved: 1, solvers: [{ name: "Vera" }] });

    const location = { data: scratchFolder() };
    await copyStore(house.location, location);
    expect(await outcomeAt(await openHouse({ location }), table)).toEqual(outcome);

    await withStore(house, async (store) => {
      await prune(store, later);
      expect(await store.guesses.of(ids.Lev)).toEqual([]);
    });
  });
});

describe("a guess", () => {
  it("is not taken if the game ends while it is on its way to the store", async () => {
    const wrap = (store) => {
      const seal = async (...args) => (await meanwhile(), store.guesses.seal(...args));
      return { ...store, guesses: { ...store.guesses, seal } };
    };
    const house = await openHouse({ wrap });
    const { table, host } = await deal(house, cluedo, ["Ann", "Bob"]);
    const meanwhile = () => host.api.table.abandon.mutate({ table });
    expect(await refusalOf(guesser(house, "Vera", table, ANY))).toBe("412 game-over");
  });

  it("is refused to whoever was dealt a hand or is barred, and a guesser gets no seat", async () => {
    const house = await openHouse();
    const { table, people, host } = await gather(house, cluedo, ["Ann", "Bob", "Cy", "Dan", "Eve"]);
    const [, bob, cy, dan] = people;
    const refused = ({ api }, at = table) =>
      refusalOf(api.gallery.guess.mutate({ table: at, guess: ANY }));
    expect(await refused(await house.guest("Early"))).toBe("412 not-started");
    await dan.api.table.leave.mutate({ table });
    await host.api.table.start.mutate({ table });
    await bob.api.table.leave.mutate({ table });
    const { seats, you } = await cy.api.table.get.query({ table });
    await host.api.table.remove.mutate({ table, seat: seats[you].id, bar: true });
    for (const person of [host, bob, cy]) {
      expect(await refused(person)).toBe("403 had-seat");
      expect((await person.api.gallery.get.query({ table })).mayGuess).toBe(false);
    }
    expect(await refused({ api: house.visitor })).toBe("401 no-session");

    expect((await dan.api.gallery.get.query({ table })).mayGuess).toBe(true);

    const vera = await guesser(house, "Vera", table, ANY);
    expect(await refusalOf(vera.api.table.sit.mutate({ table }))).toBe("412 already-started");
    expect(await refusalOf(vera.api.table.reclaim.mutate({ table }))).toBe("403 not-seated");

    await host.api.table.abandon.mutate({ table });
    const next = await host.api.table.rematch.mutate({ table });
    await people[4].api.table.rematch.mutate({ table });
    expect(await refused(cy, next.table)).toBe("403 barred");
  });

  it("is taken from one who sits a rematch out, and while the game is paused", async () => {
    const house = await openHouse();
    const { table: first, people, host } = await deal(house, cluedo, ["Ann", "Bob", "Cy"]);
    const [bob, cy] = people.filter((person) => person !== host);
    await host.api.table.abandon.mutate({ table: first });
    const { table } = await host.api.table.rematch.mutate({ table: first });
    await cy.api.table.leave.mutate({ table });
    await bob.api.table.rematch.mutate({ table: first });
    if ((await host.api.table.get.query({ table })).status === "open")
      await host.api.table.start.mutate({ table });
    await host.api.table.pause.mutate({ table });
    const sealed = await cy.api.gallery.guess.mutate({ table, guess: ANY });
    expect(sealed).toEqual({ guess: ANY, after: 1 });
  });

  it("must be one of the game's, where the hands are hidden", async () => {
    const house = await openHouse({ botPause: 1_000 });
    const refused = async (guess, ...seating) =>
      refusalOf(guesser(house, "Vera", (await deal(house, ...seating)).table, guess));
    expect(await refused({ ...ANY, room: "rope" }, cluedo, ["Ann"], 2)).toBe("400 bad-input");
    expect(await refused(undefined, cluedo, ["Ann"], 2)).toBe("400 bad-input");
    expect(await refused(ANY, { game: "nox" }, ["Ann"], 2)).toBe("412 no-guessing");
    expect(await refused(ANY, cluedo, [], 3)).toBe("412 no-guessing");
  });

  it("has a rate limit", async () => {
    const house = await openHouse({ rateLimit: true });
    const { table } = await deal(house, cluedo, ["Ann", "Bob"]);
    const { api } = await house.guest("Vera");
    const seal = () => api.gallery.guess.mutate({ table, guess: ANY });
    await Promise.all(Array.from({ length: RATES.guessesPerGuest.points }, seal));
    expect(await refusalOf(seal())).toBe("429 rate-limited");
  });
});

describe("the hands", () => {
  async function botsGame(creation, seats) {
    const house = await openHouse();
    const { table } = await deal(house, creation, [], seats);
    const { gallery, table: calls } = house.visitor;
    await eventually(async () =>
      expect((await calls.get.query({ table })).status).not.toBe("playing"),
    );
    const hands = (after) => gallery.hands.query({ table, after });
    return { house, table, hands, whole: (await recordOf(house, table)).events };
  }

  it("of Nox's bots are turned up, from any event on, while the entries stay redacted", async () => {
    const creation = { game: "nox", options: { roundLimit: true } };
    const { house, table, hands, whole } = await botsGame(creation, 3);
    expect(await hands(0)).toEqual(whole.slice(0, 500));
    expect(await hands(7)).toEqual(whole.slice(7, 507));
    expect(await hands(whole.length)).toEqual([]);
    const cards = (await allEntries(house.visitor, table)).flatMap(({ event }) =>
      event.type === "drew" ? [event.card] : (event.hands?.flat() ?? []),
    );
    expect(new Set(cards)).toEqual(new Set([null]));
  });

  it("of Cluedo's bots hold only what some seat has seen", async () => {
    const house = await openHouse({ botPause: 1_000 });
    const { table, host } = await deal(house, cluedo, [], 2);
    const events = await house.visitor.gallery.hands.query({ table, after: 0 });
    await host.api.table.abandon.mutate({ table });
    const [dealt] = (await recordOf(house, table)).events;
    expect(events).toEqual([{ ...dealt, envelope: null, spares: [null, null, null, null] }]);
  });

  it("stay hidden with a person, a stand-in or a program at the table, and before the deal", async () => {
    const house = await openHouse({ botPause: 1_000 });
    const refused = ({ table }) =>
      refusalOf(house.visitor.gallery.hands.query({ table, after: 0 }));
    const { table, host } = await gather(house, cluedo, [], 2);
    expect(await refused({ table })).toBe("412 not-started");
    const program = await house.guest("Program", true);
    await program.api.table.sit.mutate({ table });
    await host.api.table.start.mutate({ table });
    expect(await refused({ table })).toBe("403 hands-hidden");
    await program.api.table.leave.mutate({ table });
    expect(await refused({ table })).toBe("403 hands-hidden");
    expect(await refused(await deal(house, cluedo, ["Ann"], 2))).toBe("403 hands-hidden");
  });
});
