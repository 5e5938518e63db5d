import { sparesIn, type CardboardGame } from "@parlour/cluedo";
import { Button, Menu, MenuItem } from "@parlour/ui";
import type { ReactNode } from "react";
import { entryOf, NEW_TURN, type Draft, type Progress } from "./draft";
import type { Words } from "./words";

interface ToolsProps {
  readonly words: Words;
  readonly game: CardboardGame;
  readonly draft: Draft;
  readonly onProgress: (progress: Progress) => void;
  readonly onRemove: (number: number) => void;
  readonly onEntries: () => void;
  readonly onWhatToAsk: () => void;
  /** Present while you have a choice of cards to show. */
  readonly onWhatToShow: (() => void) | undefined;
}

const TOOL = "flex-auto gap-1! px-1! text-sm whitespace-nowrap @max-[19rem]:*:[svg]:hidden";

/** The bottom row: what is wanted less often than a suggestion. */
export function Tools(props: ToolsProps): ReactNode {
  const { words, game, draft, onProgress, onRemove, onEntries, onWhatToAsk, onWhatToShow } = props;
  const { own } = words;
  const { replaces } = draft;
  const cancel = (
    <Button variant="quiet" onClick={() => onProgress({ draft: NEW_TURN })} className={TOOL}>
      {own("do.cancel")}
    </Button>
  );
  const start = (type: Exclude<Draft["type"], "suggestion">): ReactNode => (
    <MenuItem onClick={() => onProgress({ draft: { type, cards: {} } })}>
      {own(`do.${type}`)}
    </MenuItem>
  );

  if (replaces !== undefined) {
    const entry = entryOf(game, draft);
    return (
      <div key="editing" className="flex gap-1 p-1">
        <Button data-guarded variant="danger" onClick={() => onRemove(replaces)} className={TOOL}>
          {own("do.remove")}
        </Button>
        {cancel}
        <Button
          data-guarded
          variant="primary"
          disabled={!entry}
          onClick={entry && (() => onProgress({ entry }))}
          className={TOOL}
        >
          {own("do.save")}
        </Button>
      </div>
    );
  }
  const isBegun = draft.type !== "suggestion" || Object.keys(draft.cards).length > 0;
  return (
    <div className="@container flex gap-1 p-1">
      <Button variant="quiet" icon="list" onClick={onEntries} className={`${TOOL} roomy:hidden`}>
        {own("log.title")}
      </Button>
      {game.you !== null && (
        <Button variant="quiet" icon="hint" onClick={onWhatToShow ?? onWhatToAsk} className={TOOL}>
          {own(onWhatToShow ? "advice.show" : "advice.ask")}
        </Button>
      )}
      {isBegun ? (
        cancel
      ) : (
        <Menu
          label={own("do.otherAbout")}
          icon="plus"
          face={own("do.other")}
          className={`${TOOL} border-transparent! bg-transparent! text-accent! hover:bg-raised!`}
        >
          {start("clue")}
          {start("accusation")}
          {sparesIn(game) > 0 && start("spare")}
        </Menu>
      )}
    </div>
  );
}
