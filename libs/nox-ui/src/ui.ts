import { noxRules, type Nox } from "@parlour/nox";
import { SOUNDS, useLocale, type GameUi, type Narrator, type Sound } from "@parlour/ui";
import { useMemo } from "react";
import { duration, isMerge } from "./motion";
import { narratorIn } from "./narrator";
import { Rulebook } from "./Rulebook";
import { Scene } from "./Scene";

const CLACK: Sound = [
  { at: 0, hertz: 2600, seconds: 0.12, gain: 0.5, noise: true },
  { at: 0.62, hertz: 2100, seconds: 0.04, gain: 2, noise: true },
  { at: 0.62, hertz: 880, seconds: 0.06, gain: 0.5 },
  { at: 0.68, hertz: 1400, seconds: 0.06, gain: 2.4, noise: true },
  { at: 0.68, hertz: 520, seconds: 0.11, gain: 0.7 },
];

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
    if (isMerge(event, before)) return CLACK;
    return event.type === "played" || event.type === "dealt" ? SOUNDS.card : undefined;
  },
  startsTurn: ({ type }) => type === "played",
  loadGallery: async () => (await import("./gallery")).default,
};

export default noxUi;
