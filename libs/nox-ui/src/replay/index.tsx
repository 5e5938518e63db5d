import type { Nox, NoxReview } from "@parlour/nox";
import type { GameReplay } from "@parlour/ui";
import { isMerge } from "../motion";
import { en, ru, useText } from "./messages";
import { Review } from "./Review";
import { ScorePlot } from "./ScorePlot";

const replay: GameReplay<Nox, NoxReview> = {
  words: { en, ru },
  firstView: "all",
  landmarks: [
    {
      id: "round",
      shape: "M-1-7h2v14h-2z",
      colour: "fill-ivory",
      matches: ({ type }) => type === "dealt",
    },
    {
      id: "merge",
      shape: "M0-3l3.5 4.5L0 6l-3.5-4.5z",
      colour: "fill-orange-light",
      matches: isMerge,
    },
  ],
  usePanels(props) {
    const t = useText();
    return [{ id: "plot", title: t("scores.tab"), content: <ScorePlot {...props} /> }];
  },
  startReviewer: () => new Worker(new URL("./review.worker.ts", import.meta.url)),
  Review,
};

export default replay;
