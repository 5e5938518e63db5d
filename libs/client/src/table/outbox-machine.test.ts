import { given, givenDealt } from "@parlour/table/testing";
import { describe, expect, it } from "vitest";
import { isServerBusy, reasonOf } from "../failure";
import { memoryStorage, openPage, settled } from "../testing/page";
import { unpostedLines } from "./pending";
import { lineOf } from "./table";

const people = ["Ann", "Bob", "Cy"];
const dealt = () => givenDealt("nox", { people });
const phase = (page) => page.outbox.getSnapshot().value;
const count = (page, type) =>
  page.table().entries.filter(({ event }) => event.type === type).length;

describe("a move", () => {
  it("leaves nothing to decide until its outcome has come", async () => {
    const page = await openPage(dealt(), "Ann");
    page.connection.holdsEntries = true;
    const answer = page.move();
    expect([phase(page), page.table().view.legal]).toEqual([{ sending: "awaitingAnswer" }, []]);
    await answer;
    expect([phase(page), page.table().view.legal]).toEqual(["idle", []]);
    page.connection.deliver();
    expect([page.pending(), count(page, "played")]).toEqual([[], 1]);
  });

  it("is sent once for a position, however often it is asked for", async () => {
    const page = await openPage(dealt(), "Ann");
    page.connection.holdsEntries = true;
    const [first, second] = page.table().view.legal;
    await Promise.all([page.move(first), page.move(second)]);
    await page.move(second);
    expect(page.connection.heard).toMatchObject([{ command: first }]);
  });

  it("is sent again under its id when the answer is lost, and played once", async () => {
    const page = await openPage(dealt(), "Ann");
    page.connection.losesNextAnswer = true;
    const answer = page.move();
    await settled();
    page.connection.mend();
    await page.wait(100);
    await answer;
    const [sent, ...resent] = page.connection.heard;
    expect([resent, page.pending(), count(page, "played")]).toEqual([[sent], [], 1]);
  });

  it("is held up while the server cannot save it, and then lands", async () => {
    const page = await openPage(dealt(), "Ann");
    const isHeldUp = () => isServerBusy(page.outbox.getSnapshot().context.error);
    page.connection.refusing = "store-unavailable";
    void page.move();
    await page.wait(1_000);
    page.connection.refusing = undefined;
    await page.wait(999);
    expect([isHeldUp(), count(page, "played")]).toEqual([true, 0]);
    await page.wait(1);
    expect([isHeldUp(), count(page, "played")]).toEqual([false, 1]);
  });

  it("gives the choice back when it is refused", async () => {
    const page = await openPage(dealt(), "Ann");
    const { legal } = page.table().view;
    await expect(page.move({ ...legal[0], row: 5 })).rejects.toHaveProperty("reason");
    expect(phase(page)).toBe("refused");
    expect(page.table().view.legal).toBe(legal);
    await page.move();
    expect([phase(page), count(page, "played")]).toEqual(["idle", 1]);
  });

  it("can be made again if a restored backup has lost it", async () => {
    const page = await openPage(dealt(), "Ann");
    page.connection.holdsEntries = true;
    await page.move();
    await page.reconnect(() => (page.connection.table = dealt()));
    expect(page.table().view.legal).not.toEqual([]);
  });
});

describe("a change", () => {
  it("is shown at once and without a flicker, and lands in order", async () => {
    const table = given("cluedo", { people });
    const page = await openPage(table, "Ann");
    page.connection.holdsEntries = true;
    const answers = [
      page.send({ type: "configure", turnSeconds: 30 }),
      page.send({ type: "configure", turnSeconds: null, options: { clueCards: false } }),
      page.send({ type: "configure", turnSeconds: 30 }),
      page.send({ type: "sit", role: "plum" }),
    ];
    const shown = () => ({ ...page.table().view, version: 0, now: "" });
    const atOnce = shown();
    expect(atOnce).toMatchObject({ turnSeconds: 30, seats: [{ suspect: "plum" }, {}, {}] });
    await Promise.all(answers);
    while (page.pending().length > 0) {
      page.connection.deliver(1);
      expect(shown()).toEqual(atOnce);
    }
    expect(atOnce).toEqual({ ...table.view("Ann"), version: 0, now: "" });
  });

  it("is taken back when it is refused, and the next one still goes", async () => {
    const page = await openPage(given("nox", { people }), "Bob");
    const reason = page.send({ type: "configure", listed: true }).catch(reasonOf);
    expect(page.table().view.listed).toBe(true);
    await page.send({ type: "say", text: "Hello" });
    expect([await reason, page.table().view.listed]).toEqual(["not-host", false]);
  });

  it("is made once for a double click", async () => {
    const page = await openPage(given("nox", { people }), "Ann");
    const add = () => page.send({ type: "addBot", level: "easy" });
    await Promise.all([add(), add()]);
    expect(page.table().view.seats).toHaveLength(4);
  });

  it("is not sent again if it would count twice", async () => {
    const request = { type: "addBot", level: "easy" };
    const page = await openPage(given("nox", { people }), "Ann");
    page.connection.losesNextAnswer = true;
    expect(await page.send(request).catch(reasonOf)).toBe("no-answer");
    page.connection.mend();
    await page.wait(5_000);
    expect(page.connection.heard).toEqual([request]);
  });

  it("counts a resent leave as done", async () => {
    const page = await openPage(dealt(), "Bob");
    page.connection.losesNextAnswer = true;
    const answer = page.send({ type: "leave" });
    await settled();
    page.connection.mend();
    await page.wait(100);
    expect([await answer, page.connection.heard.length]).toEqual([{}, 2]);
  });
});

describe("a line of chat", () => {
  const say = (page, text) => page.send(lineOf(page.table(), text));
  const shown = (page) =>
    [...page.table().chat, ...unpostedLines(page.table(), page.pending())].map(({ text }) => text);

  it("is shown and posted once when its answer is lost", async () => {
    const page = await openPage(dealt(), "Ann");
    page.connection.losesNextAnswer = true;
    const answer = say(page, "Hello");
    expect(shown(page)).toEqual(["Hello"]);
    await settled();
    page.connection.mend();
    await page.wait(100);
    await answer;
    expect([shown(page), page.connection.heard.length]).toEqual([["Hello"], 2]);
  });

  it("is not shown twice if it comes back before its answer", async () => {
    const page = await openPage(dealt(), "Ann");
    const line = lineOf(page.table(), "Hello ");
    await page.send(line);
    expect(unpostedLines(page.table(), [line])).toEqual([]);
    expect(unpostedLines(page.table(), [lineOf(page.table(), "Hello")])).toHaveLength(1);
  });

  it("follows a quick first one, even with the same words", async () => {
    const page = await openPage(dealt(), "Ann");
    await Promise.all(["Ha", "Ha", "Good move"].map((text) => say(page, text)));
    expect(shown(page)).toEqual(["Ha", "Ha", "Good move"]);
  });

  it("is given back if it comes too fast, so that no move waits for it", async () => {
    const page = await openPage(dealt(), "Ann");
    page.connection.refusing = "rate-limited";
    expect(await say(page, "Hello").catch(reasonOf)).toBe("rate-limited");
    expect(page.pending()).toEqual([]);
  });
});

describe("a notebook's marks", () => {
  it("come from another device, also to a page that sat down after it opened", async () => {
    const page = await openPage(given("cluedo", { people }), "Di");
    await page.send({ type: "sit" });
    page.connection.markElsewhere({ a: "no" });
    expect(page.marks()).toEqual({ a: "no" });
  });

  it("stay in sight between their answer and their news", async () => {
    const page = await openPage(dealt(), "Ann");
    page.connection.holdsEntries = true;
    await page.send({ type: "mark", marks: { a: "no" } });
    expect([page.marks(), page.pending()]).toEqual([{ a: "no" }, []]);
  });

  it("are shown at once, and the newest mark of a cell wins", async () => {
    const page = await openPage(dealt(), "Ann");
    await page.send({ type: "mark", marks: { a: "yes", b: "yes" } });
    page.connection.cut();
    void page.send({ type: "mark", marks: { a: "no" } });
    void page.send({ type: "mark", marks: { a: "maybe", b: "" } });
    expect(page.marks()).toEqual({ a: "maybe" });
    page.connection.mend();
    await page.wait(100);
    expect([page.marks(), page.connection.saved]).toEqual([{ a: "maybe" }, { a: "maybe" }]);
  });

  it("that wait together are sent as one, and each sender is answered", async () => {
    const page = await openPage(dealt(), "Ann");
    const sent = ["a", "b", "c", "d"].map((cell) =>
      page.send({ type: "mark", marks: { [cell]: "no" } }),
    );
    await Promise.all(sent);
    expect(page.connection.heard.map(({ marks }) => Object.keys(marks).join(""))).toEqual([
      "a",
      "bcd",
    ]);
  });

  it("outlive a page that could not send them, and a television leaves them alone", async () => {
    const [table, kept] = [dealt(), memoryStorage()];
    const storage = () => kept;
    const first = await openPage(table, "Ann", { storage });
    first.connection.cut();
    void first.send({ type: "mark", marks: { a: "no" } });
    first.actor.stop();
    expect([...kept.items]).toEqual([["parlour.unsent.t1", '{"a":"no"}']]);

    const television = await openPage(table, undefined, { storage });
    expect(television.connection.heard).toEqual([]);
    const next = await openPage(table, "Ann", { storage });
    expect([next.marks(), next.connection.saved]).toEqual([{ a: "no" }, { a: "no" }]);
    expect(kept.items.size).toBe(0);
  });

  it("are saved in a browser that refuses storage", async () => {
    const storage = () => {
      throw new Error("Denied");
    };
    const page = await openPage(dealt(), "Ann", { storage });
    await page.send({ type: "mark", marks: { a: "no" } });
    expect(page.connection.saved).toEqual({ a: "no" });
  });

  it("are read again after a break", async () => {
    const page = await openPage(dealt(), "Ann");
    await page.reconnect(() => (page.connection.saved = { a: "from another device" }));
    expect(page.marks()).toEqual({ a: "from another device" });
  });
});
