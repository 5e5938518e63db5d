import { givenDealt } from "@parlour/table/testing";
import { expect, it } from "vitest";
import { openPage } from "../testing/page";
import { readUpTo, seenUpTo } from "./seen";
import { lineOf } from "./table";

it("knows on a new device what a player has not seen or read", async () => {
  const table = givenDealt("nox", { people: ["Ann", "Bob", "Cy"] });
  const open = (who) => openPage(table, who);
  const unseen = async (who) => {
    const known = (await open(who)).table();
    return known.events.slice(seenUpTo(known)).map(({ type, seat }) => `${type} ${seat}`);
  };
  for (const who of ["Ann", "Bob"]) {
    const page = await open(who);
    await page.move();
    await page.send(lineOf(page.table(), `${who} has played`));
  }
  expect(await unseen("Bob")).toEqual([]);
  expect(await unseen("Ann")).toEqual(["played 1", "drew 1"]);
  expect(await unseen("Cy")).toEqual(["played 0", "drew 0", "played 1", "drew 1"]);

  const ann = (await open("Ann")).table();
  expect(ann.chat.filter(({ seq }) => seq > readUpTo(ann))).toMatchObject([{ name: "Bob" }]);
});

it("does not count a stand-in's move as seen", async () => {
  const table = givenDealt("nox", { people: ["Ann", "Bob"] });
  const page = await openPage(table, "Ann");
  await page.move();
  const own = page.table();
  const events = own.events.map((event) => ({ ...event, standIn: true }));
  expect([seenUpTo(own), seenUpTo({ ...own, events })]).toEqual([3, 1]);
});
