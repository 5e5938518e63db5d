"use client";

import type { Leaderboard } from "@parlour/api";
import { useClient, useMe, useRequest } from "@parlour/client";
import { itemAt } from "@parlour/engine";
import { GAME_IDS, useGameWords } from "@parlour/games-ui";
import { buttonClass, Icon, Notice, Segmented, Switch, useKitText } from "@parlour/ui";
import { Ornament } from "@parlour/ui/art";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useSearch } from "../rated/search";
import { UnlessBanned } from "../site/Banned";
import { Page } from "../site/Page";
import { useShowRefusal } from "../site/refusals";
import { useTitle } from "../site/tab";
import { useChosenGame } from "./chosen-game";
import { useMeText } from "./messages";
import { Awaited, Card, Diamond, RatingNumber } from "./parts";
import { useLeaderboard } from "./queries";
import { FindPlayers } from "./RatingCard";

/** These ranks stand on a diamond. */
const PODIUM = 3;

export function LeaderboardPage(): ReactNode {
  const t = useMeText();
  const me = useMe();
  useTitle(`${t("board.title")} · Parlour`);
  const ownPage = (
    <a href="/me" className={`${buttonClass("quiet")} text-sm phone:px-2.5`}>
      <Icon name="person" />
      <span className="max-sm:sr-only">{t("title")}</span>
    </a>
  );
  return (
    <UnlessBanned>
      <Page tools={ownPage}>
        <h1 className="text-center font-display text-3xl font-bold wide:text-5xl">
          {t("board.title")}
        </h1>
        <Ornament className="my-2 h-6 w-full wide:my-4" />
        {me ? <Board isGuest={me.name !== null} /> : <Awaited />}
      </Page>
    </UnlessBanned>
  );
}

function Board({ isGuest }: { readonly isGuest: boolean }): ReactNode {
  const t = useMeText();
  const wordsOf = useGameWords();
  const [game, choose] = useChosenGame(itemAt(GAME_IDS, 0));
  const [findPlayers, search] = useSearch();
  const { data, failureReason, refetch } = useLeaderboard(game);
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-3 wide:gap-4">
      <Segmented
        hideLabel
        label={t("game")}
        options={GAME_IDS.map((value) => ({ value, label: wordsOf(value).title }))}
        value={game}
        onChange={choose}
        className="mx-auto w-full max-w-sm"
      />
      {!data && <Awaited failure={failureReason} />}
      {data && isGuest && <OwnPlace {...data} onChange={refetch} />}
      {data?.players.length === 0 && (
        <Notice kind="empty" title={t("board.empty.title")}>
          {t("board.empty.about")}
        </Notice>
      )}
      {data && data.players.length > 0 && <Ranks players={data.players} />}
      {data && (
        <div className="self-center">
          <FindPlayers onFind={() => findPlayers(game)} />
        </div>
      )}
      {search}
    </div>
  );
}

interface OwnPlaceProps extends Leaderboard {
  readonly onChange: () => Promise<unknown>;
}

function OwnPlace({ you, joined, onChange }: OwnPlaceProps): ReactNode {
  const t = useMeText();
  const client = useClient();
  const joining = useRequest({
    async mutationFn(on: boolean) {
      await client.untilAnswered(() => client.api.results.joinLeaderboard.mutate({ on }));
      await onChange();
    },
    onError: useShowRefusal(),
  });
  const standing = (): string => {
    if (!you) return t("board.you.unrated");
    if (you.provisional) return t("board.you.provisional", { count: you.games });
    if (you.rank === null) return t("board.you.far");
    return t(joined ? "board.you.rank" : "board.you.would", { rank: you.rank });
  };
  return (
    <Card title={t("board.you.title")} className="wood border pb-2!">
      <div className="mb-1 flex items-center justify-between gap-4 border-b pb-3">
        <p role="status">{standing()}</p>
        {you && (
          <p className="shrink-0 font-display text-3xl leading-none font-bold text-accent">
            <RatingNumber {...you} />
          </p>
        )}
      </div>
      <Switch
        label={t("board.join")}
        description={t("board.joinAbout")}
        checked={joining.isPending ? joining.variables : joined}
        onChange={(on) => joining.mutate(on)}
      />
    </Card>
  );
}

function Ranks({ players }: Pick<Leaderboard, "players">): ReactNode {
  const t = useMeText();
  const kit = useKitText();
  return (
    <>
      <div className="panel overflow-hidden shadow-piece">
        <table aria-label={t("board.title")} className="w-full table-fixed tabular-nums">
          <thead className="text-xs text-muted">
            <tr className="*:py-2.5 *:font-normal">
              <th className="w-14 wide:w-18">{t("board.rank")}</th>
              <th className="text-left">{t("board.player")}</th>
              <th className="w-14 text-right wide:w-20">{t("board.games")}</th>
              <th className="w-20 pr-4 text-right wide:w-28">{t("rating.title")}</th>
            </tr>
          </thead>
          <tbody>
            {players.map(({ rank, name, bot, isYou, ...rating }, index) => (
              <tr
                key={index}
                className={clsx("h-12 border-t border-line/50", isYou && "bg-brass/15")}
              >
                <td className="text-center text-muted">
                  {rank !== null && rank <= PODIUM ? (
                    <>
                      <Diamond isBrass={rank === 1} className="mx-auto size-6.5">
                        {rank}
                      </Diamond>
                      <span className="sr-only">{rank}</span>
                    </>
                  ) : (
                    (rank ?? "–")
                  )}
                </td>
                <th scope="row" className="text-left font-normal">
                  <span className="flex items-baseline gap-2">
                    <bdi title={name} className="truncate">
                      {name}
                    </bdi>{" "}
                    {isYou && (
                      <span className="brass rounded px-1.5 text-xs">{kit("seat.you")}</span>
                    )}
                    {bot && (
                      <span className="rounded border px-1.5 text-xs text-muted">
                        {kit("seat.bot")}
                      </span>
                    )}
                  </span>
                </th>
                <td className="text-right text-sm text-muted">{rating.games}</td>
                <td className="pr-4 text-right font-semibold text-accent">
                  <RatingNumber {...rating} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="text-center text-sm text-balance text-muted">{t("board.about")}</p>
    </>
  );
}
