import { CARDS, CARDS_OF, KINDS, type Card, type GridCell } from "@parlour/cluedo";
import { range } from "@parlour/engine";
import { ARROWS, Button, useLayout, type NotebookMarks } from "@parlour/ui";
import clsx from "clsx";
import {
  memo,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type SyntheticEvent,
} from "react";
import type { Wording } from "../words/wording";
import { CellNote, placeFor, type NotePlace } from "./CellNote";
import type { Cells } from "./evidence";
import { Heading } from "./Heading";
import { Legend } from "./Marks";
import { keyOf, NAME_COLUMN, touched, typed, type Cell } from "./pencil";
import { Row } from "./Row";
import type { Notes } from "./useNotes";

/** A line of the log, and the cells that it speaks of. */
export interface Lit extends Cells {
  readonly text?: string;
  /** In place of `owners`, for a row that has columns of its own. */
  readonly byCard?: Partial<Record<Card, Cells["owners"]>>;
}

interface NotebookProps {
  readonly words: Wording;
  readonly notes: Notes;
  /** Absent where the notebook is only read. */
  readonly pencil?: NotebookMarks | undefined;
  readonly lit?: Lit | undefined;
  /** The row to open at. */
  readonly from?: Card | undefined;
  /** A cell's reasons may hang below the notebook, where they cover none of it. */
  readonly hasRoomBelow?: boolean;
  /** On a phone: back to the overview, and from the lit rows to all of them. */
  readonly onOverview?: (() => void) | undefined;
  readonly onAllRows?: (from?: Card) => void;
}

/** A phone has room for this many columns of a finger's width, beside the cards' names. */
const MOST_COLUMNS = 6;

const FIRST_CELL: Cell = { card: CARDS[0], owner: NAME_COLUMN };

// The names take 7em, or 9em with their pictures if that leaves the columns wide enough.
const TABLE = [
  "w-full table-fixed border-collapse wide:h-[100cqh]",
  "wide:text-[length:clamp(0.75rem,min(2.75cqh,3.75cqw),1.125rem)] tv:text-[1.375rem] @max-[19.5rem]:text-xs",
  "[--enough:2.75rem] wide:[--enough:2.6em]",
  "[--column:clamp(min(var(--enough),(100cqw-7em)/var(--owners)),(100cqw-9em)/var(--owners),4em)]",
].join(" ");

const STEP = "shrink-0 gap-0.5! px-2! -outline-offset-2";

function cellAt({ target }: SyntheticEvent): Cell | undefined {
  const data = target instanceof Element ? target.closest("button")?.dataset : undefined;
  const card = CARDS.find((each) => each === data?.card);
  return card && { card, owner: Number(data?.owner) };
}

/** Every card against every seat and the envelope. It is one tab stop, and the arrows move in it. */
export const Notebook = memo(function Notebook(props: NotebookProps) {
  const { words, notes, pencil, lit, from, hasRoomBelow = false, onOverview, onAllRows } = props;
  const { t } = words;
  const { grid, evidence } = notes;
  const page = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState(FIRST_CELL);
  const [chosen, choose] = useState<Cell & { readonly place: NotePlace }>();
  const buttonOf = ({ card, owner }: Cell): HTMLElement | null | undefined =>
    page.current?.querySelector<HTMLElement>(`[data-card="${card}"][data-owner="${owner}"]`);

  const first = lit?.cards[0] ?? from;
  useLayoutEffect(() => {
    const box = page.current;
    const row = box?.querySelector(`[data-card="${first}"]`)?.closest("tr");
    if (box && row) box.scrollTop = row.offsetTop - box.clientHeight / 3;
  }, [first]);

  // A suggestion's three rows lie further apart than a phone is tall.
  const only = useLayout() === "wide" ? undefined : lit;
  const rows = only?.cards ?? CARDS;
  // Where a column must go it is the viewer's own, which has nothing to work out.
  const folded = grid.seats < MOST_COLUMNS ? undefined : (evidence?.viewer ?? undefined);
  const owners = range(grid.seats + 1).filter((owner) => owner !== folded);
  const columns = [NAME_COLUMN, ...owners];
  const tabStop =
    columns.includes(lastFocused.owner) && rows.includes(lastFocused.card)
      ? lastFocused
      : { ...FIRST_CELL, card: rows[0] ?? FIRST_CELL.card };

  const markOf = (cell: Cell): string => pencil?.marks[keyOf(cell, grid.seats)] ?? "";
  const write = (cell: Cell, mark: string): void => pencil?.mark(keyOf(cell, grid.seats), mark);
  const gridCell = ({ card, owner }: Cell): GridCell | undefined => grid.rows[card].cells[owner];
  const focus = (cell: Cell): void => buttonOf(cell)?.focus();
  const close = (): void => {
    if (chosen) focus(chosen);
    choose(undefined);
  };

  const touch = (event: SyntheticEvent): void => {
    const cell = cellAt(event);
    const button = cell && buttonOf(cell);
    if (!cell || !button || !page.current) return;
    const mark = touched(markOf(cell), gridCell(cell));
    if (mark !== undefined) write(cell, mark);
    choose({ ...cell, place: placeFor(button, page.current, hasRoomBelow) });
  };
  const press = (event: KeyboardEvent): void => {
    const cell = cellAt(event);
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROWS[event.key];
    const mark = cell.owner === NAME_COLUMN ? undefined : typed(markOf(cell), event);
    if (way)
      focus({
        card: rows[rows.indexOf(cell.card) + way.y] ?? cell.card,
        owner: columns[columns.indexOf(cell.owner) + way.x] ?? cell.owner,
      });
    else if (event.key === "Home" || event.key === "End")
      focus({ ...cell, owner: event.key === "Home" ? NAME_COLUMN : grid.seats });
    else if (event.key === "Escape" && chosen) choose(undefined);
    else if (mark !== undefined) write(cell, mark);
    else {
      // Space presses the cell here, whatever it means to the page around.
      if (event.key === " ") event.stopPropagation();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };

  const chosenCell = chosen && rows.includes(chosen.card) && gridCell(chosen);
  const title = evidence
    ? t(evidence.viewer === null ? "notebook.public" : "notebook.title")
    : t("notebook.truth");
  return (
    <div className="paper relative flex min-h-0 flex-1 flex-col overflow-clip text-[0.8125rem] [--least:0.6875rem] wide:rounded-xl tv:[--least:1.375rem]">
      <div
        ref={page}
        className="min-h-0 flex-1 scroll-pt-12 overflow-y-auto overscroll-contain [container-type:size]"
      >
        <table
          aria-label={title}
          // On a phone it opens under the finger, and the second half of a double tap must not write.
          data-guarded={onOverview && true}
          onClick={touch}
          onKeyDown={press}
          onFocus={(event) => setLastFocused(cellAt(event) ?? tabStop)}
          style={{ "--owners": owners.length } as CSSProperties}
          className={TABLE}
        >
          <Heading words={words} title={title} folded={folded} />
          {KINDS.map((kind) => (
            <tbody key={kind} className="border-brass-dark not-empty:border-t-2">
              {CARDS_OF[kind].map(
                (card) =>
                  rows.includes(card) && (
                    <Row
                      key={card}
                      words={words}
                      card={card}
                      folded={folded}
                      row={grid.rows[card]}
                      marks={range(grid.seats + 2)
                        .map((column) => markOf({ card, owner: column + NAME_COLUMN }))
                        .join()}
                      tabStop={tabStop.card === card ? tabStop.owner : undefined}
                      chosen={chosen?.card === card ? chosen.owner : undefined}
                      lit={
                        lit?.cards.includes(card) ? (lit.byCard?.[card] ?? lit.owners) : undefined
                      }
                    />
                  ),
              )}
            </tbody>
          ))}
        </table>
        {only?.text && (
          <p className="border-t px-2 py-1.5 leading-snug wrap-anywhere">{only.text}</p>
        )}
      </div>
      {/* Its height is fixed, so that no cell moves when a note opens. */}
      <div
        className={clsx(
          "box-content flex h-touch shrink-0 border-t-2 border-brass-dark wide:h-8 tv:h-auto",
          !evidence && "wide:hidden",
        )}
      >
        {chosenCell && evidence ? (
          <CellNote
            words={words}
            {...chosen}
            cell={chosenCell}
            evidence={evidence}
            mark={markOf(chosen)}
            onMark={pencil && ((mark) => write(chosen, mark))}
            onClose={close}
          />
        ) : (
          <>
            {onOverview && (
              <Button variant="quiet" icon="left" onClick={onOverview} className={STEP}>
                {t("overview.back")}
              </Button>
            )}
            {only ? (
              <Button
                variant="quiet"
                onClick={() => onAllRows?.(first)}
                className={clsx(STEP, "ml-auto")}
              >
                {t("overview.grid")}
              </Button>
            ) : (
              <Legend
                notes={notes}
                hasPencil={pencil !== undefined}
                isFolded={folded !== undefined}
              />
            )}
          </>
        )}
      </div>
    </div>
  );
});
