import { noxRules, type Nox } from "@parlour/nox";
import { useLocale, type GameUi, type Narrator } from "@parlour/ui";
import { useMemo } from "react";
import { duration, isMerge } from "./motion";
import { narratorIn } from "./narrator";
import { Rulebook } from "./Rulebook";
import { Scene } from "./Scene";

function useNarrator(): Narrator<Nox> {
  const locale = useLocale();
  return useMemo(() => narratorIn(locale), [locale]);
}

const noxUi: GameUi<Nox> = {
  rules: noxRules,
  Scene,
  Rulebook,
  useNarrator,
  duration,
  sound: (event, before) => {
    if (isMerge(event, before)) return "clack";
    return event.type === "played" || event.type === "dealt" ? "card" : undefined;
  },
  landmark: (event, before) => {
    if (isMerge(event, before)) return "merge";
    return event.type === "dealt" ? "round" : undefined;
  },
  startsTurn: ({ type }) => type === "played",
};

export default noxUi;
