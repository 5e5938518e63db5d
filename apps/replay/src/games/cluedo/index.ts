import type { Cluedo } from "@parlour/cluedo";
import type { GameReplay } from "../game-replay";
import type { Casebook } from "./casebook";
import { useText } from "./messages";
import { Review } from "./Review";

const replay: GameReplay<Cluedo, Casebook> = {
  // Seeing everything would open the envelope.
  firstView: null,
  landmarks: ["suggestion", "accusation"],
  useWords() {
    const t = useText();
    return {
      phase: (id) => t(`phase.${id}`),
      secrets: t("secrets"),
      reviewAbout: t("reviewAbout"),
    };
  },
  usePanels: () => [],
  startReviewer: () => new Worker(new URL("./review.worker.ts", import.meta.url)),
  Review,
};

export default replay;
