import { range } from "@parlour/engine";
import { given, givenDealt } from "@parlour/table/testing";
import { describe, expect, it } from "vitest";
import { createActor } from "xstate";
import { openPage } from "../testing/page";
import { playbackMachine, shownOf } from "./playback-machine";
import { followTable } from "./table-machine";

const people = ["Ann", "Bob", "Cy"];
/** The deal and one turn: three events. A turn of Nox is a play and a draw. */
const underWay = (terms = { people }) => givenDealt("nox", terms).playOn();

async function watch(table = underWay(), who = undefined, { isAnimated = true } = {}) {
  const page = await openPage(table, who);
  const heard = [];
  const shown = [];
  const pacing = {
    duration: () => 100,
    onShow: ({ type }) => heard.push(type),
    isAnimated: () => isAnimated,
  };
  const follow = (onTable) => followTable(page.actor, onTable);
  const input = { table: page.table(), pacing, follow };
  const actor = createActor(playbackMachine, { input, clock: page.clock });
  const playback = () => shownOf(actor.getSnapshot());
  actor.subscribe(() => {
    const { at, animate } = playback();
    const picture = animate ? at : `jump to ${at}`;
    if (shown.at(-1) !== picture) shown.push(picture);
  });
  actor.start();
  const play = (turns = 1) => {
    range(turns).forEach(() => table.playOn());
    page.connection.deliver();
  };
  const wait = (milliseconds) => range(milliseconds).forEach(() => page.clock.increment(1));
  return { page, table, send: actor.send, playback, shown, heard, play, wait };
}

describe("live", () => {
  it("starts at the present in silence, but lets a deal just made be seen", async () => {
    const late = await watch();
    expect([late.shown, late.heard, late.playback().phase]).toEqual([["jump to 3"], [], "live"]);
    const early = await watch(givenDealt("nox", { people }));
    expect([early.shown, early.heard]).toEqual([[1], ["dealt"]]);
  });

  it("shows events that arrive together one at a time, each with its sound", async () => {
    const { play, wait, shown, heard, playback } = await watch();
    play(2);
    wait(99);
    expect([shown.slice(1), heard]).toEqual([[4], ["played"]]);
    expect(playback()).toMatchObject({ phase: "catchingUp", isAtPresent: false });
    wait(1);
    expect(shown.slice(1)).toEqual([4, 5]);
    wait(300);
    expect([shown.slice(1), heard.length]).toEqual([[4, 5, 6, 7], 4]);
    expect(playback()).toMatchObject({ phase: "live", isAtPresent: true });
  });

  it("lets an event finish before a later arrival", async () => {
    const { play, wait, playback } = await watch();
    play();
    wait(150);
    play();
    expect(playback().at).toBe(5);
    wait(50);
    expect(playback().at).toBe(6);
  });

  it("hurries when far behind, and still shows every event", async () => {
    const { play, wait, shown, playback } = await watch();
    play(20);
    wait(1_500);
    expect(shown.slice(1)).toEqual(range(playback().events.length - 3).map((step) => step + 4));
  });

  it("jumps in silence over a hopeless backlog, keeping every state", async () => {
    const { play, shown, heard, playback } = await watch();
    play(40);
    const { events, states } = playback();
    expect([shown.slice(1), heard]).toEqual([[`jump to ${events.length}`], []]);
    expect(states).toHaveLength(events.length + 1);
  });

  it("jumps in silence over what happened during a break", async () => {
    const { page, table, shown, heard } = await watch();
    await page.reconnect(() => table.playOn());
    expect([shown.slice(1), heard]).toEqual([["jump to 5"], []]);
  });

  it("waits for nothing where nothing is animated, and is still heard", async () => {
    const { play, shown, heard } = await watch(underWay(), undefined, { isAnimated: false });
    play();
    expect([shown.slice(1), heard]).toEqual([["jump to 5"], ["played"]]);
  });

  it("catches up when asked, and then goes on at its own pace", async () => {
    const { play, send, wait, shown } = await watch();
    play(2);
    send({ type: "catchUp" });
    play();
    wait(200);
    expect(shown.slice(1)).toEqual([4, "jump to 7", 8, 9]);
  });
});

describe("stepped back", () => {
  it("stays where it is in silence, through new events and a break, until it is asked", async () => {
    const { page, table, play, send, wait, heard, playback } = await watch();
    send({ type: "seek", at: 0 });
    play();
    await page.reconnect(() => table.playOn());
    send({ type: "catchUp" });
    wait(500);
    expect([playback().phase, playback().at, heard]).toEqual(["steppedBack", 1, []]);
    send({ type: "seek", at: 7 });
    expect(playback()).toMatchObject({ phase: "live", at: 7, animate: false });
  });

  it("is not at the present when the game ends", async () => {
    const { page, table, send, playback } = await watch();
    send({ type: "seek", at: 2 });
    table.playOut();
    page.connection.deliver();
    expect(playback()).toMatchObject({ at: 2, isAtPresent: false });
    send({ type: "seek", at: Infinity });
    expect(playback().states[playback().at].status).toBe("done");
  });

  it("lets go of a moment that a restored backup no longer has", async () => {
    const { page, send, playback } = await watch(underWay().playOn().playOn());
    send({ type: "seek", at: 6 });
    await page.reconnect(() => (page.connection.table = underWay()));
    expect(playback()).toMatchObject({ phase: "live", at: 3 });
    await page.reconnect(() => (page.connection.table = given("nox", { people })));
    expect(playback().at).toBe(0);
  });
});

describe("skipping", () => {
  const skipping = async () => {
    const watching = await watch(underWay({ people: ["Ann"], bots: 2 }), "Ann");
    watching.send({ type: "skip" });
    return watching;
  };

  it("jumps in silence as far as the player's own turn, and no further", async () => {
    const { play, shown, heard, playback } = await skipping();
    play();
    expect(playback().phase).toBe("skipping");
    play();
    expect([playback().phase, heard]).toEqual(["live", []]);
    play();
    expect(shown.slice(1)).toEqual(["jump to 5", "jump to 7", 8]);
  });

  it("goes on through a break", async () => {
    const { page, table, playback } = await skipping();
    await page.reconnect(() => table.playOn());
    expect(playback()).toMatchObject({ phase: "skipping", at: 5 });
  });

  it("ends when the game stops, or when the table refuses", async () => {
    const paused = await skipping();
    await paused.page.send({ type: "pause" });
    expect(paused.playback().phase).toBe("live");
    const refused = await skipping();
    refused.send({ type: "stopSkipping" });
    expect(refused.playback().phase).toBe("live");
  });
});
