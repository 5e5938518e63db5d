import { dealtAllTheSame, searchForPlayers, useClient, useConnectionStatus } from "@parlour/client";
import { useMe, useServerTime, type Search } from "@parlour/client";
import type { GameId } from "@parlour/games";
import { loadGameUi, useGameWords } from "@parlour/games-ui";
import { Button, buttonClass, Dialog, Icon, useKitText, useLocale } from "@parlour/ui";
import clsx from "clsx";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { leaveGreeting } from "../site/greeting";
import { useSiteText } from "../site/messages";
import { useSuggestedName } from "../site/names";
import { useExplanation } from "../site/refusals";
import { useArrival } from "./arrival";
import { useRatedText } from "./messages";
import { forgetResumed, keepForReload } from "./reload";

/** As many as start a table at once. */
const CHAIRS = [0, 1, 2, 3];

function useRunningSearch(game: GameId): [Search, () => void] {
  const client = useClient();
  const name = useSuggestedName();
  const language = useLocale();
  const [search, setSearch] = useState<Search>({ phase: "starting" });
  const [tries, setTries] = useState(0);
  const start = useEffectEvent(() => searchForPlayers(client, { game, name, language }, setSearch));
  useEffect(() => {
    // The table's page then finds the scene in the cache.
    loadGameUi(game).catch(() => undefined);
    return start();
  }, [game, tries]);
  const tryAgain = (): void => {
    setSearch({ phase: "starting" });
    setTries(tries + 1);
  };
  return [search, tryAgain];
}

interface SearchDialogProps {
  readonly game: GameId;
  readonly onClose: () => void;
}

/** The guest seeks for as long as this is open. */
export default function SearchDialog({ game, onClose }: SearchDialogProps): ReactNode {
  const t = useRatedText();
  const kit = useKitText();
  const client = useClient();
  const name = useMe()?.name;
  const { title } = useGameWords()(game);
  const [search, tryAgain] = useRunningSearch(game);
  const { phase } = search;
  const isOn = phase === "starting" || phase === "seeking" || phase === "interrupted";
  useArrival(phase === "found" ? search.table : undefined, title);

  const close = (): void => {
    forgetResumed();
    onClose();
  };
  const leavePage = useEffectEvent(({ persisted }: PageTransitionEvent) => {
    // Back may bring this very page out of the browser's cache.
    if (persisted) close();
    else if (isOn) keepForReload(game);
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("pagehide", (event) => leavePage(event), listening);
    return () => listening.abort();
  }, []);

  const cancel = (): void => {
    if (phase === "found") return;
    close();
    if (phase !== "seeking") return;
    const goIfDealt = (table: string | undefined): void => {
      if (!table) return;
      leaveGreeting(t("search.tooLate"));
      location.assign(`/t/${table}`);
    };
    dealtAllTheSame(client, game).then(goIfDealt, () => undefined);
  };
  const actions = (
    <>
      {phase !== "found" && (
        <Button data-guarded data-autofocus onClick={cancel}>
          {kit("cancel")}
        </Button>
      )}
      {phase === "failed" && (
        <Button variant="primary" icon="repeat" onClick={tryAgain}>
          {t("search.again")}
        </Button>
      )}
      {"table" in search && (
        <a data-guarded href={`/t/${search.table}`} className={buttonClass("primary")}>
          <Icon name="right" />
          {t("search.go")}
        </a>
      )}
    </>
  );
  // Out of the end screen, whose paper colours it would inherit.
  return createPortal(
    <Dialog open title={t("search.title", { game: title })} actions={actions} onClose={cancel}>
      <div className="grid gap-3 text-center sideways:gap-1.5">
        {phase !== "failed" && phase !== "playing" && <Chairs search={search} />}
        <Standing search={search} />
        {isOn && (
          <p className="border-t pt-3 text-sm text-balance text-muted sideways:pt-1.5">
            {t("search.terms")} {name && t("search.as", { name })}
          </p>
        )}
      </div>
    </Dialog>,
    document.body,
  );
}

function Chairs({ search }: { readonly search: Search }): ReactNode {
  const others = search.phase === "seeking" ? search.others : 0;
  const isFound = search.phase === "found";
  return (
    <div aria-hidden className="flex justify-center gap-3 sideways:hidden">
      {(isFound ? [0] : CHAIRS).map((chair) => (
        <span
          key={chair}
          style={{ animationDelay: `${chair * 200}ms` }}
          className={clsx(
            "grid size-12 place-items-center rounded-full border",
            chair <= others
              ? "brass border-brass-light shadow-piece"
              : "animate-breathe border-dashed border-brass text-muted",
          )}
        >
          <Icon name={isFound ? "check" : "person"} className="size-6" />
        </span>
      ))}
    </div>
  );
}

/** How the search stands: a heading that a screen reader tells, and a line under it. */
function Standing({ search }: { readonly search: Search }): ReactNode {
  const t = useRatedText();
  const site = useSiteText();
  const explain = useExplanation();
  const isOffline = useConnectionStatus() === "offline";
  const now = useServerTime(useClient(), search.phase === "seeking");

  const lines = (): [heading: string, more: string] => {
    switch (search.phase) {
      case "seeking": {
        const seconds = Math.max(1, Math.ceil((Date.parse(search.startsBy) - now) / 1_000));
        return [t("search.others", { count: search.others }), t("search.startsBy", { seconds })];
      }
      case "failed":
        return [t("search.failed"), explain(search.error)];
      case "found":
      case "playing":
        return [t(`search.${search.phase}`), t(`search.${search.phase}About`)];
      case "interrupted":
        return [t("search.starting"), isOffline ? site("offline") : t("search.retrying")];
      case "starting":
        return [t("search.starting"), isOffline ? site("offline") : ""];
    }
  };
  const [heading, more] = lines();
  return (
    <div>
      <p role="status" className="font-display text-lg leading-tight font-semibold text-balance">
        {heading}
      </p>
      {/* Two lines are kept free, so that Cancel stays where it is. */}
      <p
        role={search.phase === "seeking" ? "timer" : "status"}
        className="mt-1 min-h-[2lh] text-sm text-balance tabular-nums"
      >
        {more}
      </p>
      {search.phase === "seeking" && search.sameAddress > 0 && (
        <p className="mt-1 text-sm text-balance text-accent">
          {t("search.sameAddress", { count: search.sameAddress })}
        </p>
      )}
    </div>
  );
}
