"use client";

import { useClient, useRequest } from "@parlour/client";
import { LEVELS } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { GAME_IDS, useGameWords } from "@parlour/games-ui";
import { listOf, Segmented, useKitText, useLocale, usePreference } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { goTo } from "../site/addresses";
import { UnlessBanned } from "../site/Banned";
import { useListsBotGames } from "../site/listing";
import { useBotNames, useSuggestedName } from "../site/names";
import { Page } from "../site/Page";
import { useShowRefusal } from "../site/refusals";
import { RulesDrawer } from "../site/RulesDrawer";
import { useTitle } from "../site/tab";
import { GameBox } from "./GameBox";
import { GuestMenu } from "./GuestMenu";
import { useHomeText } from "./messages";
import { openTable, type Company, type TablePlan } from "./open-table";
import { useOwnGames, WaitingShelf } from "./OwnShelves";
import { Shelves } from "./Shelves";

export function Home(): ReactNode {
  return (
    <UnlessBanned>
      <Lobby />
    </UnlessBanned>
  );
}

function Lobby(): ReactNode {
  const t = useHomeText();
  const kit = useKitText();
  const name = useSuggestedName();
  const botNames = useBotNames();
  const [rules, setRules] = useState<GameId>();
  const [savedLevel, setLevel] = usePreference("bots.level", "easy");
  const level = LEVELS.find((known) => known === savedLevel) ?? "easy";
  const [listsBotGames] = useListsBotGames();
  const own = useOwnGames();
  const client = useClient();
  const opening = useRequest({
    mutationFn: (plan: TablePlan) => openTable(client, plan).then(goTo),
    onError: useShowRefusal(),
  });
  const busy = opening.isPending
    ? `${opening.variables.game} ${opening.variables.company}`
    : undefined;
  const wordsOf = useGameWords();
  const titles = GAME_IDS.map((game) => t("gameInTitle", { game: wordsOf(game).title }));
  useTitle(t("title", { games: listOf(useLocale(), titles) }));

  const open = (game: GameId, company: Company): void =>
    opening.mutate({
      game,
      company,
      name,
      botNames,
      listsBotGames,
      level: company === "watch" ? "hard" : level,
    });
  return (
    <Page tools={<GuestMenu />}>
      <WaitingShelf own={own} />
      <h1 className="text-center font-display text-2xl font-bold text-balance wide:text-5xl">
        {t("heading")}
      </h1>
      <p className="mt-1 text-center text-balance text-muted phone:text-sm wide:mt-3 wide:text-lg">
        {t("lead")}
      </p>
      {/* A phone shows the level first, where it is seen before a game is started. */}
      <div className="flex flex-col upright:flex-col-reverse">
        {/* On a low screen the boxes shrink, so that their buttons are in sight at once. */}
        <div className="mx-auto mt-3 grid w-full gap-4 sm:grid-cols-2 wide:mt-7 wide:max-w-[max(50rem,(100dvh-19rem)*8/3)] wide:gap-8">
          {GAME_IDS.map((game) => (
            <GameBox
              key={game}
              game={game}
              busy={busy}
              onOpen={(company) => open(game, company)}
              onRules={() => setRules(game)}
            />
          ))}
        </div>
        <div className="mt-5 flex items-center justify-center gap-x-3 upright:mt-3">
          <span aria-hidden className="text-right text-sm leading-tight text-muted upright:text-xs">
            {t("level")}
          </span>
          <Segmented
            hideLabel
            label={t("level")}
            options={LEVELS.map((value) => ({ value, label: kit(`level.${value}`) }))}
            value={level}
            onChange={setLevel}
            className="w-80 shrink-0 upright:w-72 upright:[&_label]:px-1"
          />
        </div>
      </div>
      <Shelves own={own} onOpen={open} />
      <RulesDrawer game={rules} onClose={() => setRules(undefined)} />
    </Page>
  );
}
