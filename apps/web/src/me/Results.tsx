import type { ResultsSummary } from "@parlour/api";
import type { GameId } from "@parlour/games";
import { GAME_IDS, Lid, useGameWords } from "@parlour/games-ui";
import type { ReactNode } from "react";
import { useOwnGames } from "../home/OwnShelves";
import { FirstCards, Shelf } from "../home/Shelf";
import { useSearch } from "../rated/search";
import { useChosenGame } from "./chosen-game";
import { Games } from "./Games";
import { useMeText } from "./messages";
import { Bots, People } from "./Opponents";
import { RatingNumber } from "./parts";
import type { Summaries } from "./queries";
import { RatingCard } from "./RatingCard";

/** Every game in a line, and one of them in full: at first, the most played. */
export function Results({ summaries }: { readonly summaries: Summaries }): ReactNode {
  const t = useMeText();
  const [game, choose] = useChosenGame(
    GAME_IDS.reduce((most, id) => (summaries[id].played > summaries[most].played ? id : most)),
  );
  const [findPlayers, search] = useSearch();
  const summary = summaries[game];
  const unfinished = useOwnGames().filter((table) => table.game === game);
  return (
    <>
      <fieldset className="grid min-w-0 grid-cols-2 gap-3 wide:gap-4">
        <legend className="sr-only">{t("game")}</legend>
        {GAME_IDS.map((id) => (
          <GameTab
            key={id}
            game={id}
            summary={summaries[id]}
            isChosen={id === game}
            onChoose={() => choose(id)}
          />
        ))}
      </fieldset>
      <div key={game} className="mt-3 grid gap-3 md:grid-cols-[3fr_2fr] wide:mt-4 wide:gap-4">
        <RatingCard game={game} summary={summary} onFind={() => findPlayers(game)} />
        <Bots game={game} bots={summary.bots} />
        {summary.played > 0 && (
          <div className="col-span-full grid gap-[inherit] md:grid-cols-subgrid">
            <Games game={game} />
            <People game={game} people={summary.people} />
          </div>
        )}
      </div>
      {unfinished.length > 0 && (
        <Shelf title={t("games.unfinished")}>
          <FirstCards shelf="mine" tables={unfinished} count={3} isOwn />
        </Shelf>
      )}
      {search}
    </>
  );
}

interface GameTabProps {
  readonly game: GameId;
  readonly summary: ResultsSummary;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

function GameTab({ game, summary, isChosen, onChoose }: GameTabProps): ReactNode {
  const t = useMeText();
  const { title } = useGameWords()(game);
  const { played, won, rating } = summary;
  return (
    <label className="group wood relative flex min-w-0 gap-x-4 rounded-xl border p-1.5 shadow-piece hover:border-brass has-checked:border-brass-light has-checked:shadow-glow max-sm:flex-col sm:items-center wide:p-2">
      <input
        type="radio"
        name="game"
        checked={isChosen}
        onChange={onChoose}
        className="absolute inset-0 z-10 size-full cursor-pointer appearance-none rounded-xl checked:forced-colors:border-4"
      />
      <span className="relative block aspect-2/1 shrink-0 overflow-hidden rounded-lg transition not-group-has-checked:opacity-55 sm:aspect-3/2 sm:w-24 wide:w-36">
        <Lid
          game={game}
          className="absolute -bottom-[48%] -left-[10%] aspect-4/3 w-[120%] sm:-bottom-[35%]"
        />
      </span>
      <span className="min-w-0 flex-1 px-1.5 py-1 wide:pr-4">
        <span className="flex flex-wrap items-baseline justify-between gap-x-2 font-display text-lg font-bold wide:text-3xl">
          {title}{" "}
          {rating && (
            <span className="text-accent">
              <RatingNumber {...rating} />
            </span>
          )}
        </span>{" "}
        <span className="block text-xs text-muted wide:mt-1 wide:text-base">
          {t("tally", { played, won })}
        </span>
      </span>
    </label>
  );
}
