import type { Cluedo } from "@parlour/cluedo";
import type { GameReplay } from "@parlour/ui";
import type { DetailedReview } from "./detailed-review";
import { en, ru } from "./messages";
import { Review } from "./Review";

const replay: GameReplay<Cluedo, DetailedReview> = {
  words: { en, ru },
  // Seeing everything would open the envelope.
  firstView: null,
  help: "odds",
  landmarks: [
    {
      id: "suggestion",
      shape: "M0-.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
      colour: "fill-blue-light",
      matches: ({ type }) => type === "suggested",
    },
    {
      id: "accusation",
      shape: "M-6-5H6L0 6z",
      colour: "fill-alarm",
      isSpoiler: true,
      matches: ({ type }) => type === "accused",
    },
  ],
  usePanels: () => [],
  startReviewer: () => new Worker(new URL("./review.worker.ts", import.meta.url)),
  Review,
};

export default replay;
