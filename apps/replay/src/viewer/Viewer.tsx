import { itemAt, type PointOfView } from "@parlour/engine";
import { useGameWords } from "@parlour/games-ui";
import { PLACEHOLDER } from "@parlour/table";
import { Announcer, Button, useKitText, useLayout, useLocale, type SidePanel } from "@parlour/ui";
import { OnTryAgain } from "@parlour/ui/plot";
import clsx from "clsx";
import { useCallback, useMemo, useRef, useState, type ReactNode } from "react";
import { PhaseChart } from "../chart/PhaseChart";
import { useText } from "../messages";
import { seatNames } from "../opening/names";
import type { Replay } from "../opening/open";
import { BranchNote } from "../play-on/BranchNote";
import { usePlayOnText } from "../play-on/messages";
import { PlayOnDialog, type Wish } from "../play-on/PlayOnDialog";
import { SiteHeader } from "../SiteHeader";
import { addressOf, isAbout, readBookmark, subjectOf, useAddressBar } from "./address";
import { MoveList } from "./MoveList";
import { readerOf } from "./reader";
import { RematchNotice } from "./RematchNotice";
import { ReplayMenu } from "./ReplayMenu";
import { reviewCoversTable, ReviewPane } from "./ReviewPane";
import { stopsOf } from "./stops";
import { Transport } from "./Transport";
import { useKeys } from "./useKeys";
import { usePlayback } from "./usePlayback";
import { ViewPicker } from "./ViewPicker";

const NO_COMMANDS = [] as const;

interface ViewerProps {
  readonly replay: Replay;
  /** No other record has been open since the page loaded. */
  readonly isFirst: boolean;
  readonly onChooseFile: () => void;
}

export function Viewer({ replay, isFirst, onChooseFile }: ViewerProps): ReactNode {
  const { source, id, record, timeline, ui, game } = replay;
  const t = useText();
  const removed = useKitText()("removed");
  const gameName = useGameWords()(id).title;
  const words = game.words[useLocale()];
  const narrate = ui.useNarrator();
  const isWide = useLayout() === "wide";

  const whole = useMemo(() => timeline.seenBy("all"), [timeline]);
  const end = whole.events.length;
  const bounds = { events: end, seats: record.seats.length, firstView: game.firstView };
  const table = "table" in source ? source.table : undefined;
  const subject = useMemo(() => subjectOf(table, record), [table, record]);
  const [first] = useState(() => {
    const isLinked = isFirst && isAbout(subject, location.pathname, history.state);
    return readBookmark(isLinked ? location.search : "", bounds);
  });
  const [view, setView] = useState(first.view);
  const [isReviewing, setReviewing] = useState(first.isReviewing);
  const stops = useMemo(() => stopsOf(ui, game, whole), [ui, game, whole]);
  const playback = usePlayback(ui, whole, stops, {
    at: first.at,
    horizon: first.isReviewing ? end : first.at,
  });
  const { at, seek } = playback;
  const isReviewShown = isReviewing && playback.horizon === end;
  const address = addressOf(
    "file" in source ? undefined : source,
    { at, view, isReviewing: isReviewShown },
    bounds,
  );
  useAddressBar(address, subject);
  useKeys(playback);

  const seats = useMemo(() => {
    const given = record.seats.map(({ name }) => (name === PLACEHOLDER ? removed : name));
    const names = seatNames(given, (seat) => t("unnamed", { number: seat + 1 }));
    return record.seats.map(({ bot }, seat) => ({ name: itemAt(names, seat), bot }));
  }, [record, t, removed]);
  const players = seats.map(({ name }) => name).join(", ");
  const moment = { ...timeline.seenBy(view), at, viewer: view, seats };
  const isFinished = itemAt(whole.states, end).status === "done";

  const playOnText = usePlayOnText();
  const [wish, setWish] = useState<Wish>();
  const playOn = (): void => {
    seek(at);
    setWish({ at, seat: readerOf(record, [view, first.view]) ?? undefined });
  };

  const reviewButton = useRef<HTMLButtonElement>(null);
  const closeReview = useCallback(() => {
    setReviewing(false);
    reviewButton.current?.focus();
  }, [setReviewing]);
  const show = useCallback(
    (to: number, seenBy?: PointOfView) => {
      seek(to);
      if (seenBy !== undefined) setView(seenBy);
      if (reviewCoversTable()) closeReview();
    },
    [seek, setView, closeReview],
  );

  const panels: SidePanel[] = [
    {
      id: "moves",
      title: t("moves"),
      content: <MoveList moment={moment} narrate={narrate} playback={playback} />,
    },
    ...game.usePanels({ moment, horizon: playback.horizon, onSeek: seek }),
    {
      id: "phases",
      title: t("phases.title"),
      content: <PhaseChart chart={ui.rules.chart} moment={moment} names={words.phases} />,
    },
  ];
  const transport = <Transport playback={playback} stops={stops} game={game} />;
  const endActions = (
    <>
      <Button variant="primary" icon="chart" onClick={() => setReviewing(true)}>
        {t("review.open")}
      </Button>
      <Button icon="repeat" onClick={playback.toggle} className="phone:hidden">
        {t("again")}
      </Button>
    </>
  );

  return (
    <div className="flex h-dvh flex-col overflow-clip sideways:flex-row">
      <title>{t("replayTitle", { game: gameName, players })}</title>
      <SiteHeader className="sideways:flex-col sideways:px-0.5 sideways:py-1">
        <h1 className="min-w-0 flex-1 truncate phone:sr-only wide:ml-2 wide:border-l wide:pl-4">
          <span className="font-display text-lg font-semibold">{gameName}</span>{" "}
          <span className="ml-1 text-sm text-muted">{players}</span>
        </h1>
        <ViewPicker seats={seats} view={view} onChange={setView} secrets={words.secrets} />
        <Button
          ref={reviewButton}
          icon="chart"
          variant={isReviewing ? "primary" : "secondary"}
          aria-expanded={isReviewing}
          onClick={() => {
            if (reviewCoversTable()) seek(at);
            setReviewing(!isReviewing);
          }}
          className="shrink-0 gap-1.5! px-2.5! text-sm max-[400px]:[&_svg]:hidden"
        >
          <span className="sideways:sr-only">{t("review.title")}</span>
        </Button>
        <Button
          icon="branch"
          aria-label={playOnText("title")}
          title={playOnText("title")}
          onClick={playOn}
          className="shrink-0 gap-1.5! px-2.5! text-sm"
        >
          <span className="phone:hidden">{playOnText("short")}</span>
        </Button>
        <ReplayMenu
          replay={replay}
          playback={playback}
          address={table && address}
          onChooseFile={onChooseFile}
        />
      </SiteHeader>
      <main className="flex min-h-0 min-w-0 flex-1 flex-col">
        {table && <RematchNotice table={table} />}
        {record.branch && <BranchNote branch={record.branch} seats={seats} onSeek={show} />}
        {!isFinished && (
          <p
            role="note"
            className="mx-1 mb-1 rounded-md bg-house-700 px-3 py-0.5 text-center text-xs wide:mx-3 wide:text-sm"
          >
            {t(at === end ? "unfinished.here" : "unfinished.ahead")}
          </p>
        )}
        <div className="relative flex min-h-0 flex-1">
          <OnTryAgain value={setWish}>
            <ReviewPane
              replay={replay}
              seats={seats}
              playback={playback}
              player={readerOf(record, [first.view, view])}
              isOpen={isReviewing}
              onClose={closeReview}
              onShow={show}
            />
          </OnTryAgain>
          <div className={clsx("min-w-0 flex-1", isReviewing && "hidden roomy:block")}>
            <ui.Scene
              {...moment}
              animate={playback.animate}
              legal={NO_COMMANDS}
              help={game.help}
              isUntimed
              revealed={isFinished && at === end && view !== "all" ? whole.events : undefined}
              slots={{ panels, controls: !isWide && transport, endActions }}
            />
          </div>
        </div>
        {isWide && transport}
      </main>
      {wish && (
        <PlayOnDialog
          replay={replay}
          seats={seats}
          stops={stops}
          wish={wish}
          onClose={() => setWish(undefined)}
        />
      )}
      <Announcer moment={moment} narrate={narrate} />
    </div>
  );
}
