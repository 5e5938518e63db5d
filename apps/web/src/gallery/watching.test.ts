import { expect, it } from "vitest";
import { nextToWatch, unattendedIn } from "./watching";

it("lays two tables of bots for a page that nobody touches, whatever games come between", async () => {
  const visited = [];
  let search = "?watch";
  for (const table of ["a", undefined, "b", undefined, undefined, "c", undefined]) {
    const layBots = async () => "/t/bots";
    const address = await nextToWatch({ table, unattended: unattendedIn(search), layBots });
    const url = address && new URL(address, "http://parlour.test");
    visited.push(url?.pathname.slice(3));
    search = url?.search ?? search;
  }
  expect(visited).toEqual(["a", "bots", "b", "bots", undefined, "c", undefined]);
});

it("goes on only from an address that asks for it", () => {
  const searches = ["", "?tv", "?watching", "?watch", "?watch=2", "?x=1&watch=no"];
  expect(searches.map(unattendedIn)).toEqual([undefined, undefined, undefined, 0, 2, 0]);
});
