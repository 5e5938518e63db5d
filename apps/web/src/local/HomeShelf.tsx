import { buttonClass, Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { Shelf } from "../home/Shelf";
import { useLocalText } from "./messages";
import { isFinished, type ListedGame } from "./saved-games";
import { SavedGames } from "./SavedGames";

const MOST = 3;

/** The games that can be gone on with come first. The rest are one link away. */
export default function HomeShelf({ games }: { readonly games: readonly ListedGame[] }): ReactNode {
  const t = useLocalText();
  const unfinished = games.filter((game) => !isFinished(game));
  const shown = [...unfinished, ...games.filter(isFinished)].slice(0, MOST);
  return (
    <Shelf title={t("title")}>
      <SavedGames games={shown} />
      {games.length > shown.length && (
        <div className="mt-2 text-center text-sm">
          <a href="/local" className={buttonClass("quiet")}>
            {t("list.all", { count: games.length })}
            <Icon name="right" />
          </a>
        </div>
      )}
    </Shelf>
  );
}
