import { givenDealt, guest } from "@parlour/table/testing";
import { describe, expect, it } from "vitest";
import { History } from "./history";
import { PAGE_SIZE } from "./log";

describe.each(["cluedo", "nox"])("the log of a game of %s", (game) => {
  const table = givenDealt(game, { people: ["Ann", "Bob"], bots: 1 });
  for (let line = 0; line < PAGE_SIZE; line++) table.when("Ann", { type: "say", text: "Hello" });
  table.playOut();
  const whole = new History();
  for (const { entry } of table.steps) whole.add(entry);
  const { log } = whole;

  it("gives each viewer, page by page, exactly what the redaction does", () => {
    for (const who of ["Ann", undefined, "Bob", "Stranger"]) {
      const entries = [];
      for (let page; (page = log.page(who && guest(who).id, entries.length)).length > 0;) {
        expect(page.length).toBeLessThanOrEqual(PAGE_SIZE);
        entries.push(...page);
      }
      expect(entries).toEqual(table.entries(who));
    }
  });

  it("shows a bot its own seat's events, as one list that grows", () => {
    const { owner } = table.state.seating.seats[2];
    const history = new History();
    const sights = new Set();
    for (const { entry } of table.steps) {
      history.add(entry);
      sights.add(history.log.sight(owner));
    }
    const seen = table.entries({ id: owner }).filter(({ kind }) => kind === "game");
    expect([...sights]).toEqual([seen.map(({ event }) => event)]);
  });
});
