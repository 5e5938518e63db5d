import { givenDealt, guest } from "@parlour/table/testing";
import { expect, it, onTestFinished } from "vitest";
import { createActor, SimulatedClock } from "xstate";
import { followTable } from "../table/table-machine";
import { openPage, settled, TestConnection } from "../testing/page";
import { offerOf, repliesOf, seatPairs } from "./offer";
import { followedOffer, offerMachine } from "./offer-machine";

const ACCEPT = (next) => ({ type: "sit", accepting: { version: next.state.version } }) as const;
const LEAVE = { type: "leave" } as const;

/** A game of Ann's, Bob's and Cy's that is over, with its offers and the pages that follow them. */
function evening(before?) {
  const old = givenDealt("nox", { people: ["Ann", "Bob", "Cy"], bots: 1 });
  before?.(old);
  old.when("Ann", { type: "abandon" });
  const offers = new Map();
  const connections = [];

  function ask(who) {
    const id = `offer-${offers.size}`;
    const world = { ...old.world, newTableId: () => id };
    Object.defineProperty(old, "world", { value: world, configurable: true });
    old.when(who, { type: "rematch", replacing: old.view().rematch ?? undefined });
    offers.set(id, old.rematch(who));
    return offers.get(id);
  }

  async function open(who?: string, prepare?) {
    const page = await openPage(old, who);
    connections.push(page.connection);
    const connect = (id) => {
      const connection = Object.assign(new TestConnection(offers.get(id), who), { id });
      prepare?.(connection);
      connections.push(connection);
      return connection;
    };
    const clock = new SimulatedClock();
    const input = {
      old: page.table(),
      connect,
      follow: (onTable) => followTable(page.actor, onTable),
      page: page.actor.getSnapshot().context,
    };
    const actor = createActor(offerMachine, { input, clock }).start();
    onTestFinished(() => void actor.stop());
    const see = async () => {
      for (const connection of connections) connection.deliver();
      await settled();
      return followedOffer(page.table(), actor.getSnapshot().context);
    };
    return { see, actor, clock };
  }
  return { old, ask, open };
}

const phases = async (pages) => {
  const seen = [];
  for (const { see } of pages) seen.push((await see()).phase);
  return seen;
};
const answers = ({ next }) => repliesOf(next).map(({ name, answer }) => `${name} ${answer}`);

it("goes from no offer to the new game, and takes along those who accepted", async () => {
  const { ask, open } = evening();
  const pages = [await open("Ann"), await open("Bob"), await open()];
  expect(await pages[1].see()).toMatchObject({ phase: "none", mayAsk: true });
  expect(await pages[2].see()).toMatchObject({ phase: "none", mayAsk: false });

  const next = ask("Ann");
  expect(await phases(pages)).toEqual(["accepted", "offered", "watching"]);
  next.when("Bob", ACCEPT(next));
  expect(answers(await pages[2].see())).toEqual([
    "Ann asked",
    "Bob accepted",
    "Cy awaited",
    "Ada bot",
  ]);

  next.when("Cy", ACCEPT(next));
  expect(await pages[1].see()).toMatchObject({ phase: "startedWithYou", isTimeToGo: true });
  expect(await pages[2].see()).toMatchObject({ phase: "startedWithoutYou", isTimeToGo: false });
});

it("leaves someone who comes back to the result where they are, unless they ask", async () => {
  const { ask, open } = evening();
  const next = ask("Ann");
  next.when("Bob", ACCEPT(next)).when("Cy", ACCEPT(next));
  const bob = await open("Bob");
  expect(await bob.see()).toMatchObject({ phase: "startedWithYou", isTimeToGo: false });
  bob.actor.send({ type: "asked", id: "offer-0" });
  expect(await bob.see()).toMatchObject({ isTimeToGo: true });
});

it("asks again when the terms change", async () => {
  const { ask, open } = evening();
  const next = ask("Ann");
  const bob = await open("Bob");
  next.when("Bob", ACCEPT(next));
  expect((await bob.see()).phase).toBe("accepted");
  next.when("Ann", { type: "configure", turnSeconds: 15 });
  expect((await bob.see()).phase).toBe("offered");
});

it("keeps one reply, and one pair of seats, for someone who changes their mind", async () => {
  const { old, ask, open } = evening();
  const next = ask("Ann").when("Bob", LEAVE);
  const bob = await open("Bob");
  expect(await bob.see()).toMatchObject({ phase: "declined", mayAsk: false });
  expect(answers(await bob.see())).toContain("Bob declined");

  const { version } = next.state;
  const accepting = { version, formerSeat: old.view().seats[1].id };
  next.when({ ...guest("Bob"), name: "Rob" }, { type: "sit", accepting });
  const offer = await bob.see();
  expect(answers(offer)).toEqual(["Ann asked", "Rob accepted", "Cy awaited", "Ada bot"]);
  const seatOf = (table, who) => table.view().seats[table.view(who).you].id;
  expect(seatPairs(offer.next)).toEqual(
    ["Ann", "Bob", "Cy"].map((who) => [seatOf(old, who), seatOf(next, who)]),
  );
});

it("lists a newcomer only while they sit, and takes them along", async () => {
  const { ask, open } = evening();
  const next = ask("Ann").when("Dan", { type: "sit" }).when("Dan", LEAVE);
  const dan = await open("Dan");
  expect(answers(await dan.see())).toEqual(["Ann asked", "Bob awaited", "Cy awaited", "Ada bot"]);
  next.when("Dan", { type: "sit" });
  expect(answers(await dan.see())).toContain("Dan accepted");
  next.when("Bob", ACCEPT(next)).when("Cy", ACCEPT(next));
  expect((await dan.see()).isTimeToGo).toBe(true);
});

it("offers no rematch to a host who was the last to leave, but does to one who never sat", async () => {
  const left = givenDealt("nox", { people: ["Ann"], bots: 1 }).when("Ann", LEAVE);
  const watched = givenDealt("nox", { bots: 2 }).when("Host", { type: "abandon" });
  const mayAsk = async (table, who) =>
    offerOf((await openPage(table, who)).table(), undefined).mayAsk;
  expect([await mayAsk(left, "Ann"), await mayAsk(watched, "Host")]).toEqual([false, true]);
});

it("follows a new offer once the first is withdrawn", async () => {
  const { ask, open } = evening();
  const first = ask("Ann");
  const pages = [await open("Ann"), await open("Bob")];
  first.when("Ann", LEAVE);
  expect(await pages[1].see()).toMatchObject({ phase: "closed", mayAsk: true });
  ask("Bob");
  expect(await phases(pages)).toEqual(["offered", "accepted"]);
});

it("lets someone who was left out ask again", async () => {
  const { ask, open } = evening();
  const next = ask("Ann");
  const cy = await open("Cy");
  await cy.see();
  next.when("Bob", ACCEPT(next)).when("Ann", { type: "remove", seat: next.view().seats[3].id });
  expect(answers(await cy.see())).toContain("Cy removed");
  next.when("Ann", { type: "start" });
  expect(await cy.see()).toMatchObject({
    phase: "startedWithoutYou",
    mayAsk: true,
    isTimeToGo: false,
  });
});

it("offers no seat to someone who left or was barred", async () => {
  const { ask, open } = evening((table) => {
    table.when("Bob", LEAVE);
    table.when("Ann", { type: "remove", seat: table.view().seats[2].id, bar: true });
  });
  const pages = [await open("Bob"), await open("Cy")];
  for (const { see } of pages) expect((await see()).mayAsk).toBe(false);
  ask("Ann");
  for (const { see } of pages) {
    expect(await see()).toMatchObject({ phase: "startedWithoutYou", mayAsk: false });
  }
});

it("looks again for a table that was named before it was made", async () => {
  const { ask, open } = evening();
  ask("Ann");
  let refusing = "no-such-table";
  const bob = await open("Bob", (connection) => (connection.refusing = refusing));
  expect(await bob.see()).toMatchObject({ phase: "none", mayAsk: true });
  refusing = undefined;
  bob.clock.increment(200);
  expect((await bob.see()).phase).toBe("offered");
});
