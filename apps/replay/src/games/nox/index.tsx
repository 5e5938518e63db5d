import type { Nox, NoxReview } from "@parlour/nox";
import type { GameReplay } from "../game-replay";
import { useText } from "./messages";
import { Review } from "./Review";
import { ScorePlot } from "./ScorePlot";

const replay: GameReplay<Nox, NoxReview> = {
  firstView: "all",
  landmarks: ["round", "merge"],
  useWords() {
    const t = useText();
    return {
      phase: (id) => t(`phase.${id}`),
      secrets: t("secrets"),
      reviewAbout: t("reviewAbout"),
    };
  },
  usePanels(props) {
    const t = useText();
    return [{ id: "plot", title: t("scores.tab"), content: <ScorePlot {...props} /> }];
  },
  startReviewer: () => new Worker(new URL("./review.worker.ts", import.meta.url)),
  Review,
};

export default replay;
