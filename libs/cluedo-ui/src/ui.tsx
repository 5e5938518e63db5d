import { cluedoRules, type Cluedo } from "@parlour/cluedo";
import { lazyPart, type GameUi } from "@parlour/ui";
import { Suspense } from "react";
import { autoAnswer, Preferences } from "./Preferences";
import { Scene } from "./Scene";
import { duration, sound, startsTurn } from "./timing";
import { useNarrator } from "./words/narrator";

const Rulebook = lazyPart(() => import("./rulebook/Rulebook"));

const cluedoUi: GameUi<Cluedo> = {
  rules: cluedoRules,
  Scene,
  Rulebook: () => (
    <Suspense>
      <Rulebook />
    </Suspense>
  ),
  Preferences,
  autoAnswer,
  useNarrator,
  duration,
  sound,
  startsTurn,
  loadGallery: async () => (await import("./gallery")).default,
};

export default cluedoUi;
