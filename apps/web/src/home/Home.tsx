"use client";

import type { GameId } from "@parlour/games";
import { GAME_IDS, useGameWords } from "@parlour/games-ui";
import { lazyPart, listOf, useLocale } from "@parlour/ui";
import { Suspense, useState, type ReactNode } from "react";
import { LocalShelf } from "../local/LocalShelf";
import { useSearch } from "../rated/search";
import { UnlessBanned } from "../site/Banned";
import { Page } from "../site/Page";
import { RulesDrawer } from "../site/RulesDrawer";
import { useTitle } from "../site/tab";
import { Doors } from "./Doors";
import { GameBox } from "./GameBox";
import { GuestMenu } from "./GuestMenu";
import { useHomeText } from "./messages";
import { useTableOpener } from "./open-table";
import { useOwnGames, WaitingShelf } from "./OwnShelves";
import { Shelves } from "./Shelves";

const OptionsDialog = lazyPart(() => import("./OptionsDialog"));

export function Home(): ReactNode {
  return (
    <UnlessBanned>
      <Lobby />
    </UnlessBanned>
  );
}

function Lobby(): ReactNode {
  const t = useHomeText();
  const [rules, setRules] = useState<GameId>();
  const [options, setOptions] = useState<GameId>();
  const own = useOwnGames();
  const opener = useTableOpener();
  const [findPlayers, search] = useSearch();
  const wordsOf = useGameWords();
  const titles = GAME_IDS.map((game) => t("gameInTitle", { game: wordsOf(game).title }));
  useTitle(t("title", { games: listOf(useLocale(), titles) }));

  return (
    <Page tools={<GuestMenu />}>
      <WaitingShelf own={own} />
      <h1 className="text-center font-display text-2xl font-bold text-balance wide:text-5xl">
        {t("heading")}
      </h1>
      <p className="mt-1 text-center text-balance text-muted phone:text-sm wide:mt-3 wide:text-lg">
        {t("lead")}
      </p>
      {/* On a low screen the boxes shrink, so that their buttons are in sight at once. */}
      <div className="mx-auto mt-3 grid w-full gap-4 sm:grid-cols-2 wide:mt-7 wide:max-w-[max(50rem,(100dvh-19rem)*8/3)] wide:gap-8">
        {GAME_IDS.map((game) => (
          <GameBox
            key={game}
            game={game}
            opener={opener}
            onFind={() => findPlayers(game)}
            onOptions={() => setOptions(game)}
            onRules={() => setRules(game)}
          />
        ))}
      </div>
      <Doors />
      <LocalShelf />
      <Shelves own={own} onOpen={opener.open} />
      {search}
      <RulesDrawer game={rules} onClose={() => setRules(undefined)} />
      <Suspense>
        {options && (
          <OptionsDialog
            game={options}
            onOpen={(company) => opener.open({ game: options, company })}
            onClose={() => setOptions(undefined)}
          />
        )}
      </Suspense>
    </Page>
  );
}
