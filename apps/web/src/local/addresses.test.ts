import { expect, it } from "vitest";
import { quickGameAddress, readAddress, setUpAddress } from "./addresses";

const read = (address) => readAddress(new URL(address, "http://parlour.test").search);

it("reads back what it writes", () => {
  const quick = {
    game: "cluedo",
    level: "hard",
    seats: 5,
    role: "plum",
    help: "odds",
    options: { clueCards: false, stayToSuggest: true },
  };
  expect(read(quickGameAddress(quick))).toEqual({ type: "quick", ...quick });
  expect(read(setUpAddress("nox"))).toEqual({ type: "setUp", game: "nox" });
});

it.each([
  ["?game=chess", { type: "list" }],
  ["?id=", { type: "list" }],
  ["?game=nox&bots=constructor", { type: "setUp", game: "nox" }],
  [
    "?game=nox&bots=easy&seats=99&role=plum&help=odds&roundLimit=maybe&clueCards=true",
    { type: "quick", game: "nox", level: "easy", options: {} },
  ],
])("takes the bad values in %s as left out", (search, wanted) => {
  expect(readAddress(search)).toEqual(wanted);
});
