import { deadlineOf } from "@parlour/table";
import { givenDealt } from "@parlour/table/testing";
import { describe, expect, it } from "vitest";
import { awaitedGuest, pushesAfter } from "./causes";
import { judge, SECOND_LOOK_MS } from "./verdict";
import { noticeOf, timeInWords } from "./wording";

const [MINUTE, HOUR] = [60_000, 3_600_000];
const people = ["Ann", "Bob", "Cy"];
const nox = (turnSeconds = 86_400) => givenDealt("nox", { people, turnSeconds });
const nameOf = (guest) => guest.replace("guest-", "");

/** What a change to the table puts in the outbox. */
function caused(table, change) {
  const before = table.state;
  change();
  return pushesAfter("t", before, table.state).map(({ guest, kind }) => `${nameOf(guest)} ${kind}`);
}

const pushAt = (table, kind, more = {}) => ({
  ...{ table: "t", kind, guest: awaitedGuest(table.state), seq: table.state.version },
  ...{ looks: 0, failures: 0, ...more },
});
const situation = ({ now, state }, more = {}) => ({
  ...{ now, state, deadline: deadlineOf(state, []), isPresent: false, ...more },
});

/** Cluedo, one step before somebody has to choose a card to show. */
function beforeAnAnswer() {
  const play = (moves) => {
    const table = givenDealt("cluedo", { people, turnSeconds: 86_400 });
    let made = 0;
    for (; made < moves; made++) {
      const { rules, play: game } = table.state;
      if (rules.awaited(game) !== rules.onTurn(game)) break;
      step(table);
    }
    return { table, made };
  };
  const { table: asked, made } = play(Infinity);
  return { table: play(made - 1).table, answerer: nameOf(awaitedGuest(asked.state)) };
}

function step(table) {
  const name = nameOf(awaitedGuest(table.state));
  const { legal, version } = table.view(name);
  const command =
    legal.find(({ type, to }) => type === "suggest" || typeof to === "string") ??
    legal.find(({ type }) => type !== "accuse");
  table.when(name, { type: "act", version, command });
}

describe("a commit", () => {
  it("tells the next player, and warns them if there is a clock of a minute or more", () => {
    const after = (table) => caused(table, () => table.playOn());
    expect(after(nox(60))).toEqual(["Bob turn", "Bob warning"]);
    expect(after(nox(59))).toEqual(["Bob turn"]);
    expect(after(nox(null))).toEqual(["Bob turn"]);
  });

  it("tells nobody of chat, a pause, or a turn that a bot takes", () => {
    const table = nox();
    expect(caused(table, () => table.when("Bob", { type: "say", text: "Hi" }))).toEqual([]);
    expect(caused(table, () => table.when("Ann", { type: "pause" }))).toEqual([]);
    expect(caused(table, () => table.when("Ann", { type: "resume" }))).toContain("Ann turn");
    expect(caused(table, () => table.doDuty())).toEqual([]);
    const withBot = givenDealt("nox", { people: ["Ann"], bots: 1 });
    expect(caused(withBot, () => withBot.playOn())).toEqual([]);
  });

  it("only winds the warning up for someone who goes on with their own turn", () => {
    const table = givenDealt("cluedo", { people, turnSeconds: 3_600 }).wait(MINUTE);
    const name = nameOf(awaitedGuest(table.state));
    expect(caused(table, () => step(table))).toEqual([`${name} warning`]);
  });

  it("asks for an answer, unless the table gives it", () => {
    const { table, answerer } = beforeAnAnswer();
    expect(caused(table, () => step(table))).toContain(`${answerer} turn`);
    expect(noticeOf(pushAt(table, "turn"), situation(table), "ru").title).toBe(
      "Ждём вашего ответа · Клуэдо",
    );
    const automatic = beforeAnAnswer().table.when(answerer, { type: "autoAnswer", on: true });
    expect(caused(automatic, () => step(automatic))).toEqual([]);
  });

  it("invites to a rematch those who have yet to accept, once", () => {
    const next = nox().playOut().rematch("Bob");
    const invited = pushesAfter("next", undefined, next.state).map(({ guest }) => nameOf(guest));
    expect(invited.toSorted()).toEqual(["Ann", "Cy"]);
    expect(caused(next, () => next.when("Ann", { type: "sit" }))).toEqual([]);
  });
});

describe("a notice that falls due", () => {
  it.each(["turn", "warning"])("is dropped once the %s is past", (kind) => {
    const table = nox();
    const push = pushAt(table, kind);
    expect(judge(push, situation(table.wait(20 * HOUR).playOn()))).toBe("drop");
  });

  it("is dropped if its player has begun the turn", () => {
    const table = givenDealt("cluedo", { people });
    const push = pushAt(table, "turn");
    expect(judge(push, situation(table))).toBe("send");
    step(table);
    expect(judge(push, situation(table))).toBe("drop");
  });

  it.each([
    [60, 45_000],
    [86_400, 18 * HOUR],
    [604_800, 156 * HOUR],
  ])("warns on a clock of %i s after %i ms, in place of the turn's notice", (seconds, wait) => {
    const table = nox(seconds);
    expect(judge(pushAt(table, "warning"), situation(table))).toEqual({ dueAt: table.now + wait });
    expect(judge(pushAt(table, "warning"), situation(table.wait(wait)))).toBe("send");
    expect(judge(pushAt(table, "turn"), situation(table))).toBe("drop");
  });

  it("looks twice for a guest who is present, and for a warning on until the end", () => {
    const table = nox();
    const present = () => situation(table, { isPresent: true });
    expect(judge(pushAt(table, "turn"), present())).toEqual({
      dueAt: table.now + SECOND_LOOK_MS,
      looks: 1,
    });
    expect(judge(pushAt(table, "turn", { looks: 1 }), present())).toBe("drop");
    const warning = pushAt(table.wait(20 * HOUR), "warning", { looks: 1 });
    expect(judge(warning, present())).toEqual({ dueAt: table.now + 2 * HOUR });
    table.wait(4 * HOUR - 20_000);
    expect(judge(warning, present())).toBe("drop");
  });

  it("does not tell of one turn twice in an hour", () => {
    const table = nox();
    const sent = { at: table.now, move: table.state.lastMove };
    table.wait(MINUTE).when("Ann", { type: "pause" }).when("Ann", { type: "resume" });
    expect(judge(pushAt(table, "turn", { sent }), situation(table))).toEqual({
      dueAt: sent.at + HOUR,
    });
    table.playOn().playOn().playOn();
    expect(judge(pushAt(table, "turn", { sent }), situation(table))).toBe("send");
  });
});

describe("the words", () => {
  it.each([
    [24 * HOUR - 900, "24 hours", "24 часа"],
    [6 * HOUR - 900, "6 hours", "6 часов"],
    [72 * HOUR, "3 days", "3 дня"],
    [100 * MINUTE, "100 minutes", "100 минут"],
    [21 * MINUTE + 40_000, "21 minutes", "21 минута"],
    [15_000, "15 seconds", "15 секунд"],
  ])("call %i ms %s", (time, ...words) => {
    expect([timeInWords(time, "en"), timeInWords(time, "ru")]).toEqual(words);
  });

  it("fit in one push, whatever the names", () => {
    const heavy = (letter) => `${letter}${"\u20d0".repeat(4)}`.repeat(24);
    const table = givenDealt("cluedo", { people: [..."ԱԲԳԴԵԶ"].map(heavy) });
    const notice = noticeOf(pushAt(table, "turn"), situation(table), "ru");
    expect(Buffer.byteLength(JSON.stringify(notice))).toBeLessThan(3_000);
  });
});
