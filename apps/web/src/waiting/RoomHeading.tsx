import type { GameId } from "@parlour/games";
import { Lid, useGameWords } from "@parlour/games-ui";
import type { ReactNode } from "react";

interface RoomHeadingProps {
  readonly game: GameId;
  /** Above the game's title. */
  readonly children: string;
}

export function RoomHeading({ game, children }: RoomHeadingProps): ReactNode {
  const wordsOf = useGameWords();
  return (
    <div className="mb-4 flex items-center gap-4">
      <div className="aspect-7/4 w-24 shrink-0 overflow-hidden rounded-lg shadow-piece ring-1 ring-brass-dark wide:w-32">
        <Lid game={game} className="aspect-4/3 w-full" />
      </div>
      <div>
        <p className="eyebrow">{children}</p>
        <h1 className="font-display text-3xl font-bold wide:text-4xl">{wordsOf(game).title}</h1>
      </div>
    </div>
  );
}
