import { GAME_IDS, Lid, useGameWords } from "@parlour/games-ui";
import { Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { Shelf } from "../home/Shelf";
import { Banner } from "../site/Banner";
import { Page } from "../site/Page";
import { useTitle } from "../site/tab";
import { setUpAddress } from "./addresses";
import { useLocalText } from "./messages";
import { isFinished, useLocalGames } from "./saved-games";
import { SavedGames } from "./SavedGames";

/** The way to a new game, and every game that this device keeps. */
export default function GameList(): ReactNode {
  const t = useLocalText();
  const wordsOf = useGameWords();
  const games = useLocalGames();
  useTitle(`${t("title")} · Parlour`);
  const shelves = {
    unfinished: games?.filter((game) => !isFinished(game)) ?? [],
    finished: games?.filter(isFinished) ?? [],
  };
  return (
    <Page isOfflineReady>
      <h1 className="text-center font-display text-2xl font-bold text-balance wide:text-5xl">
        {t("title")}
      </h1>
      <p className="mt-1 text-center text-balance text-muted phone:text-sm wide:mt-3 wide:text-lg">
        {t("list.lead")}
      </p>
      {games === null && (
        <div className="mt-3">
          <Banner icon="alert">{t("list.noStorage")}</Banner>
        </div>
      )}
      <div className="mx-auto mt-3 grid w-full max-w-2xl grid-cols-2 gap-3 wide:mt-7 wide:gap-8">
        {GAME_IDS.map((game) => (
          <a
            key={game}
            href={setUpAddress(game)}
            className="wood rounded-2xl border p-2 shadow-lifted transition hover:border-brass wide:p-3"
          >
            <div className="@container relative overflow-hidden rounded-lg shadow-piece">
              <Lid game={game} className="block aspect-4/3 w-full" />
              <h2 className="absolute inset-x-0 bottom-[6%] text-center font-display text-[12cqw] leading-none font-bold">
                {wordsOf(game).title}
              </h2>
            </div>
            <span className="mt-2 flex items-center justify-center gap-1.5 font-medium text-accent phone:text-sm wide:mt-3">
              <Icon name="plus" />
              {t("list.new")}
            </span>
          </a>
        ))}
      </div>
      {(["unfinished", "finished"] as const).map(
        (shelf) =>
          shelves[shelf].length > 0 && (
            <Shelf key={shelf} title={t(`list.${shelf}`)}>
              <SavedGames games={shelves[shelf]} />
            </Shelf>
          ),
      )}
    </Page>
  );
}
