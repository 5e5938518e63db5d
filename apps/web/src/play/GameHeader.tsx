import type { Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import { HomeLink, Icon, IconButton, LanguageSwitch, MuteButton } from "@parlour/ui";
import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { RulesDrawer } from "../site/RulesDrawer";
import { usePlayText } from "./messages";

interface GameHeaderProps {
  readonly table: Table;
  readonly menu: ReactNode;
  /** The way to another game that waits. */
  readonly next?: ReactNode;
  /** Buttons that come and go. Here they do not make the table shift. */
  readonly children?: ReactNode;
}

/** A bar above the table, or a rail beside it on a phone that lies on its side. */
export function GameHeader({ table, menu, next, children }: GameHeaderProps): ReactNode {
  const t = usePlayText();
  const site = useSiteText();
  const wordsOf = useGameWords();
  const [showsRules, setShowsRules] = useState(false);
  const { game, rated } = table.view;
  const { watching } = table.presence;
  return (
    <header className="flex shrink-0 items-center *:-outline-offset-2 sideways:flex-col sideways:border-r wide:gap-1 wide:px-2">
      <HomeLink />
      <div
        className={clsx(
          "min-w-0 *:truncate sideways:sr-only wide:flex wide:items-baseline wide:gap-3",
          children && watching > 0 && "max-[400px]:sr-only",
        )}
      >
        <h1 className="font-display text-lg/tight font-bold text-accent wide:text-xl">
          {wordsOf(game).title}
        </h1>
        {rated && <p className="text-xs/tight text-muted wide:text-sm">{t("rated.label")}</p>}
      </div>
      {watching > 0 && (
        <p className="flex shrink-0 items-center gap-1 text-sm text-muted upright:ml-2 wide:ml-4 wide:gap-1.5">
          <Icon name="eye" />
          <span aria-hidden className="wide:hidden">
            {watching}
          </span>
          <span className="phone:sr-only">{site("watching", { count: watching })}</span>
        </p>
      )}
      <span className="flex-1" />
      {children}
      {next}
      <IconButton
        icon="book"
        label={site("rules")}
        aria-expanded={showsRules}
        onClick={() => setShowsRules(!showsRules)}
      />
      <MuteButton />
      <LanguageSwitch className="shrink-0" />
      {menu}
      <RulesDrawer game={showsRules ? game : undefined} onClose={() => setShowsRules(false)} />
    </header>
  );
}
