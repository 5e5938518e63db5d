import { CARDS, CARDS_OF, KINDS, type GridCell, type Kind } from "@parlour/cluedo";
import { range } from "@parlour/engine";
import { ARROWS, useLayout, useSize, type NotebookMarks } from "@parlour/ui";
import {
  memo,
  useDeferredValue,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type SyntheticEvent,
} from "react";
import type { Wording } from "../words/wording";
import { CellNote } from "./CellNote";
import { Heading } from "./Heading";
import { Legend } from "./Marks";
import { cycled, keyOf, NAME_COLUMN, toggled, typed, type Cell } from "./pencil";
import { Row } from "./Row";
import type { Notes } from "./useNotes";

interface NotebookProps {
  readonly words: Wording;
  readonly notes: Notes;
  /** Absent where the notebook is only read. */
  readonly pencil?: NotebookMarks | undefined;
}

/** A phone has room for this many columns of a finger's width, beside the cards' names. */
const MOST_COLUMNS = 6;

const FIRST_CELL: Cell = { card: CARDS[0], owner: NAME_COLUMN };

const TABLE = [
  "group w-full table-fixed border-collapse wide:h-[calc(100cqh-1.75rem)] tv:h-[95cqh]",
  "wide:text-[length:clamp(0.75rem,min(2.6cqh,3.75cqw),1.125rem)] tv:text-[length:min(2.65cqh,3.9cqw)]",
  "[--column:min(12.6cqw,3.25rem)] phone:data-crowded:[--column:min(12.23cqw,2.75rem)]",
  "wide:data-[crowded=6]:[--column:11.5cqw] wide:data-[crowded=7]:[--column:10.2cqw]",
].join(" ");

function cellAt({ target }: SyntheticEvent): Cell | undefined {
  const data = target instanceof Element ? target.closest("button")?.dataset : undefined;
  const card = CARDS.find((each) => each === data?.card);
  return card && { card, owner: Number(data?.owner) };
}

/** Every card against every seat and the envelope. It is one tab stop, and the arrows move in it. */
export const Notebook = memo(function Notebook({ words, notes, pencil }: NotebookProps) {
  const { t } = words;
  const { grid, evidence } = notes;
  const table = useRef<HTMLTableElement>(null);
  const [lastFocused, setLastFocused] = useState(FIRST_CELL);
  const [chosen, choose] = useState<Cell>();
  // A phone has room for the first kind only, so opening the notebook need not wait for the rest.
  const kinds = useDeferredValue<readonly Kind[]>(
    KINDS,
    useLayout() === "wide" ? KINDS : KINDS.slice(0, 1),
  );
  const page = useRef<HTMLDivElement>(null);
  const { height } = useSize(page);
  useEffect(() => {
    // The note under the table may have grown over the cell that it is about.
    table.current?.querySelector("[data-chosen]")?.scrollIntoView({ block: "nearest" });
  }, [height]);

  // Where a column must go it is the viewer's own, which has nothing to work out.
  const folded = grid.seats < MOST_COLUMNS ? undefined : (evidence?.viewer ?? undefined);
  const owners = range(grid.seats + 1).filter((owner) => owner !== folded);
  const columns = [NAME_COLUMN, ...owners];
  // A replay can change its viewer, and so fold the column that had the focus.
  const tabStop = lastFocused.owner === folded ? FIRST_CELL : lastFocused;

  const markOf = (cell: Cell): string => pencil?.marks[keyOf(cell, grid.seats)] ?? "";
  const write = (cell: Cell, mark: string): void => pencil?.mark(keyOf(cell, grid.seats), mark);
  const gridCell = ({ card, owner }: Cell): GridCell | undefined => grid.rows[card].cells[owner];
  const focus = ({ card, owner }: Cell): void =>
    table.current
      ?.querySelector<HTMLElement>(`[data-card="${card}"][data-owner="${owner}"]`)
      ?.focus();

  const touch = (event: SyntheticEvent): void => {
    const cell = cellAt(event);
    if (!cell) return;
    if (cell.owner === NAME_COLUMN) write(cell, toggled(markOf(cell), "x"));
    else if (gridCell(cell)?.mark === "unknown") write(cell, cycled(markOf(cell)));
    choose(cell);
  };
  const press = (event: KeyboardEvent): void => {
    const cell = cellAt(event);
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROWS[event.key];
    const mark = cell.owner === NAME_COLUMN ? undefined : typed(markOf(cell), event.key);
    if (way)
      focus({
        card: CARDS[CARDS.indexOf(cell.card) + way.y] ?? cell.card,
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

  const chosenCell = chosen && gridCell(chosen);
  const title = evidence
    ? t(evidence.viewer === null ? "notebook.public" : "notebook.title")
    : t("notebook.truth");
  return (
    <div className="paper [container-type:size] flex min-h-0 flex-1 flex-col overflow-clip text-[0.8125rem] wide:rounded-xl">
      <div ref={page} className="min-h-0 flex-1 scroll-pt-12 overflow-y-auto overscroll-contain">
        <table
          ref={table}
          aria-label={title}
          data-crowded={owners.length >= MOST_COLUMNS ? owners.length : undefined}
          data-heavy
          onClick={touch}
          onKeyDown={press}
          onFocus={(event) => setLastFocused(cellAt(event) ?? tabStop)}
          className={TABLE}
        >
          <Heading words={words} title={title} folded={folded} />
          {kinds.map((kind) => (
            <tbody key={kind} className="border-t-2 border-brass-dark">
              {CARDS_OF[kind].map((card) => (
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
                />
              ))}
            </tbody>
          ))}
        </table>
      </div>
      {chosenCell && evidence ? (
        <CellNote
          words={words}
          {...chosen}
          cell={chosenCell}
          evidence={evidence}
          mark={markOf(chosen)}
          onMark={pencil && ((mark) => write(chosen, mark))}
          onClose={() => {
            focus(chosen);
            choose(undefined);
          }}
        />
      ) : (
        <Legend notes={notes} hasPencil={pencil !== undefined} isFolded={folded !== undefined} />
      )}
    </div>
  );
});
