import type { PointOfView, Seat } from "@parlour/engine";
import { Button, Notice, ProgressBar, useLocale, type SeatView } from "@parlour/ui";
import { runJob } from "@parlour/ui/worker";
import { Activity, useEffect, useRef, useState, type ReactNode } from "react";
import { useText } from "../messages";
import type { Replay } from "../opening/open";
import type { Playback } from "./usePlayback";

type Progress =
  { readonly done: number } | { readonly review: unknown } | { readonly retry: () => void };

/** Works the review out in a worker, once it is wanted. */
function useReview({ game, record }: Replay, isWanted: boolean): Progress {
  const [progress, setProgress] = useState<Progress>({ done: 0 });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!isWanted) return;
    const job = new AbortController();
    const onProgress = (done: number): void => setProgress({ done });
    const retry = (): void => {
      onProgress(0);
      setAttempt(attempt + 1);
    };
    runJob(game.startReviewer(), record, { signal: job.signal, onProgress }).then(
      (review) => setProgress({ review }),
      () => job.signal.aborted || setProgress({ retry }),
    );
    return () => job.abort();
  }, [game, record, isWanted, attempt]);
  return progress;
}

/** The other side of the stylesheet's `roomy`. */
export function reviewCoversTable(): boolean {
  return !matchMedia("(min-width: 1280px) and (min-height: 540px)").matches;
}

interface ReviewPaneProps {
  readonly replay: Replay;
  readonly seats: readonly SeatView[];
  readonly playback: Playback;
  /** Whose game it opens on. */
  readonly player: Seat | null;
  readonly isOpen: boolean;
  readonly onClose: () => void;
  readonly onShow: (at: number, view?: PointOfView) => void;
}

/** Once worked out, the review is kept while it is closed, and so is the reader's place in it. */
export function ReviewPane(props: ReviewPaneProps): ReactNode {
  const { replay, seats, playback, player, isOpen, onClose, onShow } = props;
  const t = useText();
  const { reviewAbout } = replay.game.words[useLocale()];
  const isAllowed = playback.horizon === playback.end;
  const [isWanted, setWanted] = useState(false);
  const [reader, setReader] = useState(player);
  if (isOpen && isAllowed && !isWanted) {
    setWanted(true);
    setReader(player);
  }
  const progress = useReview(replay, isWanted);
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isOpen) pane.current?.focus();
  }, [isOpen, isAllowed]);

  const content = (): ReactNode => {
    if (!isAllowed) {
      const reveal = (
        <Button variant="primary" icon="eye" onClick={() => playback.lookAhead(true)}>
          {t("review.reveal")}
        </Button>
      );
      const wait = <Button onClick={onClose}>{t("review.wait")}</Button>;
      return (
        <Notice
          kind="empty"
          title={t("review.spoils")}
          actions={
            <>
              {reveal}
              {wait}
            </>
          }
        >
          {reviewAbout}
        </Notice>
      );
    }
    if ("done" in progress) {
      return (
        <Notice kind="loading" title={t("review.working")} className="w-full">
          {reviewAbout}
          <ProgressBar label={t("review.working")} value={progress.done} className="mt-4" />
        </Notice>
      );
    }
    if ("retry" in progress) {
      const retry = <Button onClick={progress.retry}>{t("retry")}</Button>;
      return (
        <Notice kind="error" title={t("review.failed")} actions={retry}>
          {t("failure.offline.about")}
        </Notice>
      );
    }
    const moment = {
      ...replay.timeline.seenBy("all"),
      at: playback.at,
      viewer: "all" as const,
      seats,
    };
    return (
      <replay.game.Review
        review={progress.review}
        moment={moment}
        timeline={replay.timeline}
        reader={reader}
        onReader={setReader}
        onSeek={playback.seek}
        onShow={onShow}
      />
    );
  };

  return (
    <Activity mode={isOpen ? "visible" : "hidden"}>
      <section
        ref={pane}
        aria-label={t("review.title")}
        tabIndex={0}
        onKeyDown={({ key }) => key === "Escape" && onClose()}
        className="panel relative m-1 flex min-w-0 flex-1 flex-col overflow-y-auto overscroll-contain outline-brass-dark -outline-offset-2 upright:m-0 upright:rounded-none upright:border-x-0 wide:mx-3 wide:mb-3 roomy:mr-0 roomy:w-[clamp(24rem,29vw,38rem)] roomy:flex-none"
      >
        {(isOpen || isWanted) && content()}
      </section>
    </Activity>
  );
}
