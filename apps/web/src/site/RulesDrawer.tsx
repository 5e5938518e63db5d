import type { GameId } from "@parlour/games";
import { useGameUi, useGameWords } from "@parlour/games-ui";
import { Drawer, Notice, useKitText } from "@parlour/ui";
import { Suspense, type ReactNode } from "react";
import { useSiteText } from "./messages";

interface RulesDrawerProps {
  /** The game whose rules are open, if any. */
  readonly game: GameId | undefined;
  readonly onClose: () => void;
}

export function RulesDrawer({ game, onClose }: RulesDrawerProps): ReactNode {
  const t = useSiteText();
  const kit = useKitText();
  const wordsOf = useGameWords();
  const ui = useGameUi(game);
  if (!game) return null;
  const loading = <Notice kind="loading" title={kit("loading")} />;
  return (
    <Drawer key={game} open onClose={onClose} title={t("rulesOf", { game: wordsOf(game).title })}>
      <Suspense fallback={loading}>{ui ? <ui.Rulebook /> : loading}</Suspense>
    </Drawer>
  );
}
