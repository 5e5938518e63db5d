import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { decideOrder, erasureOf, wordsIn } from "@parlour/table";
import { given, givenDealt } from "@parlour/table/testing";
import { beforeAll, describe, expect, it } from "vitest";
import { openPainter, type Paint } from "./painter";
import { previewOf } from "./preview";
import { summaryOf } from "./wording";

const THREE = { people: ["Ann", "Bob"], bots: 1 };

function told({ state }, language = "en") {
  const { title, description } = summaryOf({ ...previewOf(state), language });
  return `${title}\n${description}`;
}

describe("a link's words", () => {
  it("name the game, the players and how far it has come", () => {
    const table = given("nox", THREE);
    const company = "At the table: Ann, Bob and Ada (bot).";
    expect(told(table)).toBe(`Nox · Waiting to start\n${company} Take a seat. No sign-up.`);
    table.when("Ann", { type: "start" });
    expect(told(table)).toBe(`Nox · Live now\n${company} Watch them play. No sign-up.`);
    expect(told(table.when("Ann", { type: "abandon" }), "ru")).toBe(
      "Клац! · Партия окончена\nЗа столом: Ann, Bob и Ada (бот). Чем всё кончилось — смотрите в записи.",
    );
  });

  it("offer no seat and no replay where there is none", () => {
    expect(told(given("cluedo", { bots: 6 }))).toContain("All the seats are taken");
    expect(told(given("cluedo").when("Host", { type: "abandon" }))).toBe(
      "Cluedo · Table closed\nThis game never began. Start one of your own.",
    );
  });

  it("lose a name that is erased", () => {
    const table = givenDealt("nox", THREE);
    const words = wordsIn(table.steps.map(({ entry }) => entry));
    const bobs = words.filter(({ author }) => author === "guest-Bob");
    table.commit(decideOrder(table.state, erasureOf(bobs, "all"), table.world));
    expect(told(table)).toContain("Ann, Player 2 and Ada (bot).");
  });
});

describe("a link's picture", () => {
  let paint: Paint;
  beforeAll(async () => {
    paint = await openPainter((asset) =>
      readFileSync(createRequire(import.meta.url).resolve(asset)),
    );
  });

  function pictureOf(table) {
    const events = table.entries().flatMap(({ kind, event }) => (kind === "game" ? event : []));
    return Buffer.from(paint(previewOf(table.state), events));
  }

  it.each(["cluedo", "nox"])("of %s follows the play, and then tells nothing of it", (game) => {
    const table = givenDealt(game, {
      ...THREE,
      options: game === "nox" ? { roundLimit: true } : {},
    });
    const atTheDeal = pictureOf(table);
    expect([atTheDeal.readUInt32BE(16), atTheDeal.readUInt32BE(20)]).toEqual([1200, 630]);
    const unplayed = givenDealt(game, { ...THREE, options: table.view().options });
    unplayed.when("Ann", { type: "abandon" });

    const hasMoved = ({ event }) => ["moved", "played"].includes(event.type);
    while (!table.entries().some(hasMoved)) table.playOn();
    expect(pictureOf(table).equals(atTheDeal)).toBe(false);
    expect(table.playOut().state.status).toBe("finished");
    expect(pictureOf(table).equals(pictureOf(unplayed))).toBe(true);
  });

  it("draws Cyrillic, and numbers a player whose name it has no letters for", () => {
    const named = (name) => pictureOf(given("nox", { people: [name] }));
    expect(named("Яна").equals(named("Яра"))).toBe(false);
    const numbered = named("Player 1");
    for (const name of ["李小龙 2", "🦊"]) expect(named(name).equals(numbered), name).toBe(true);
  });
});
