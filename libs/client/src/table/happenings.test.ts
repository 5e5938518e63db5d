import { given, givenDealt } from "@parlour/table/testing";
import { expect, it } from "vitest";
import { openPage } from "../testing/page";
import { happeningsOf, muchStoodIn, wasUnseated } from "./happenings";

const people = ["Ann", "Bob"];
const told = (table) => happeningsOf(table.entries()).map(({ at, event }) => `${at} ${event.type}`);

it("places what happened to the table among the game's events", () => {
  const table = givenDealt("nox", { people, turnSeconds: 30 });
  table.when("Ann", { type: "pause" }).when("Ann", { type: "resume" }).playOn().doDuty();
  table.when("Bob", { type: "reclaim" }).when("Ann", { type: "leave" });
  expect(told(table)).toEqual([
    "1 paused",
    "1 resumed",
    "3 stoodIn",
    "3 returned",
    "3 stoodIn",
    "3 hostChanged",
  ]);
});

it("does not call someone back whose seat only returned after a late turn", () => {
  const table = givenDealt("nox", { people, turnSeconds: 3_600 }).doDuty().doDuty();
  expect(table.events.map(({ type }) => type)).toContain("returned");
  expect(told(table)).toEqual(["1 stoodIn"]);
});

it("tells a removed player so after a reload, until they sit down again", async () => {
  const table = given("nox", { people: [...people, "Cy"] }).when("Cy", { type: "leave" });
  table.when("Ann", { type: "remove", seat: table.view().seats[1].id });
  const isTold = async (who) => wasUnseated((await openPage(table, who)).table());
  expect([await isTold("Bob"), await isTold("Cy"), await isTold("Di")]).toEqual([
    true,
    false,
    false,
  ]);
  table.when("Bob", { type: "sit" }).when("Bob", { type: "leave" });
  expect(await isTold("Bob")).toBe(false);
});

it("names those for whom a stand-in played much, and not for one move", async () => {
  const table = givenDealt("nox", { people, turnSeconds: 30 }).doDuty().doDuty();
  table.when("Ann", { type: "reclaim" }).when("Bob", { type: "leave" }).playOut();
  expect(muchStoodIn((await openPage(table)).table())).toEqual([1]);
});
