import { expect, it } from "vitest";
import { useSiteText } from "./messages";
import { timeLeft } from "./time-left";

it.each([
  [-5, "0:00", "0:00"],
  [25.2, "0:26", "0:26"],
  [3_599, "59:59", "59:59"],
  [3_600, "1 h", "1 ч"],
  [86_399, "23 h 59 min", "23 ч 59 мин"],
  [172_799, "47 h 59 min", "47 ч 59 мин"],
  [172_800, "2 d", "2 дн."],
  [604_799, "6 d 23 h", "6 дн. 23 ч"],
])("reads %d seconds as %s", (seconds, ...expected) => {
  const read = (locale) => timeLeft(useSiteText.in(locale), seconds * 1_000).join(" ");
  expect(["en", "ru"].map((locale) => read(locale).replace(/\s/g, " "))).toEqual(expected);
});
