import type { CardboardGame } from "@parlour/cluedo";
import { HomeLink, IconButton, LanguageSwitch, Menu, MenuItem } from "@parlour/ui";
import type { ReactNode } from "react";
import type { Findings } from "./adviser";
import { saveGame } from "./files";
import { AmericanSwitch, HelpChoice } from "./options";
import { usePreviousGame, type Changes } from "./storage";
import { clashText, numberedText, type Words } from "./words";

/** The ways out of the game in hand. */
export interface GameActions {
  readonly onChangeSeating: () => void;
  readonly onNewGame: () => void;
  readonly onOpenFile: () => void;
  readonly onGoBackTo: (game: CardboardGame) => void;
}

interface GameHeaderProps extends GameActions, Pick<Changes, "undo" | "redo"> {
  readonly words: Words;
  readonly game: CardboardGame;
  readonly findings: Findings;
  readonly onMend: () => void;
}

const LINE = "min-w-0 flex-1 text-xs leading-tight wide:text-sm";

/** The last entry, to check it against the table at a glance. A clash takes its place. */
function Latest({ words, game, findings, onMend }: GameHeaderProps): ReactNode {
  const { own } = words;
  const [clash] = findings.clashes.named;
  if (clash) {
    return (
      <div role="alert" className={LINE}>
        <button
          type="button"
          onClick={onMend}
          className="h-touch w-full rounded-lg bg-oxblood px-2 text-left -outline-offset-2 wide:px-4"
        >
          <span className="line-clamp-2">
            <b>{clashText(words, clash)}</b> {own("clash.mend")}
          </span>
        </button>
      </div>
    );
  }
  if (findings.hasFailed) {
    return (
      <p role="alert" className={`${LINE} text-alarm`}>
        {own("clash.failed")}
      </p>
    );
  }
  const count = game.entries.length;
  const text = count > 0 ? numberedText(words, game, count) : undefined;
  return (
    <p aria-live="polite" className={LINE}>
      <span className="block truncate">
        {text && <b className="text-accent">{count} </b>}
        {text?.said ?? own("log.start")}{" "}
      </span>
      <span className="block truncate text-muted">{text?.outcome}</span>
    </p>
  );
}

export function GameHeader(props: GameHeaderProps): ReactNode {
  const { words, game, undo, redo, onChangeSeating, onNewGame, onOpenFile, onGoBackTo } = props;
  const { own } = words;
  const previous = usePreviousGame();
  return (
    <header className="flex min-w-0 items-center [grid-area:head] wide:gap-2">
      <HomeLink />
      <h1 className="mr-6 font-display text-xl font-semibold text-accent phone:sr-only">
        {own("title")}
      </h1>
      <Latest {...props} />
      <IconButton icon="undo" label={own("undo")} disabled={!undo} onClick={undo} />
      <Menu label={own("menu.title")}>
        {redo && (
          <MenuItem icon="redo" onClick={redo}>
            {own("menu.redo")}
          </MenuItem>
        )}
        <HelpChoice className="py-2" />
        <MenuItem icon="people" onClick={onChangeSeating}>
          {own("menu.seating")}
        </MenuItem>
        <MenuItem icon="download" onClick={() => saveGame(game)}>
          {own("menu.save")}
        </MenuItem>
        <MenuItem icon="upload" onClick={onOpenFile}>
          {own("menu.open")}
        </MenuItem>
        <MenuItem icon="plus" onClick={onNewGame}>
          {own("menu.new")}
        </MenuItem>
        {previous && (
          <MenuItem icon="rewind" onClick={() => onGoBackTo(previous)}>
            {own("menu.previous")}
          </MenuItem>
        )}
        <AmericanSwitch />
        <LanguageSwitch className="-ml-2" />
      </Menu>
    </header>
  );
}
