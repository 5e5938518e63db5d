import { CARDS, CARDS_OF, KINDS, type GridCell, type Kind } from "@parlour/cluedo";
import { range } from "@parlour/engine";
import clsx from "clsx";
import {
  memo,
  useDeferredValue,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from "react";
import { Envelope } from "../../art/cluedo/Envelope";
import { useLayout } from "../../browser/media";
import { Icon } from "../../controls/Icon";
import type { NotebookMarks } from "../../scene";
import { ARROWS } from "../arrows";
import { Cameo } from "../table/Seats";
import { useSize } from "../useSize";
import type { Wording } from "../words/wording";
import { CellNote } from "./CellNote";
import { PencilMark, PrintedMark } from "./Marks";
import { cycled, keyOf, NAME_COLUMN, toggled, typed, type Cell } from "./pencil";
import { Row } from "./Row";
import type { Notes } from "./useNotes";

interface NotebookProps {
  readonly words: Wording;
  readonly notes: Notes;
  /** Absent where the notebook is only read. */
  readonly pencil?: NotebookMarks | undefined;
}

function cellAt({ target }: SyntheticEvent): Cell | undefined {
  const data = target instanceof Element ? target.closest("button")?.dataset : undefined;
  const card = CARDS.find((each) => each === data?.card);
  return card && { card, owner: Number(data?.owner) };
}

const Heading = memo(function Heading({
  words,
  title,
}: {
  readonly words: Wording;
  readonly title: string;
}) {
  const { t, suspects, names } = words;
  const column = "w-(--column) px-px pt-1 pb-0.5 align-top text-[0.72em] leading-tight font-medium";
  return (
    <thead className="sticky top-0 z-10 bg-ivory shadow-[0_1px_0_var(--color-brass-dark)]">
      <tr>
        <th
          scope="col"
          className="pl-2 text-left font-display text-[1.15em] leading-none text-oxblood"
        >
          {title}
        </th>
        {suspects.map((suspect, seat) => (
          <th key={suspect} scope="col" title={names[seat]} className={column}>
            <Cameo suspect={suspect} className="mx-auto size-[2.5em]" />
            <bdi className={clsx("block truncate", seat === words.you && "font-bold underline")}>
              {names[seat]}
            </bdi>
          </th>
        ))}
        <th scope="col" title={t("envelope")} className={column}>
          <Envelope className="mx-auto size-[3em]" />
          <span className="sr-only">{t("envelope")}</span>
        </th>
      </tr>
    </thead>
  );
});

function Legend({
  words: { t },
  notes: { grid, evidence, hasFailed },
  pencil,
}: NotebookProps): ReactNode {
  const item = (mark: ReactNode, text: string): ReactNode => (
    <span className="flex items-center gap-1">
      {mark}
      {text}
    </span>
  );
  if (hasFailed)
    return (
      <p role="alert" className="px-2 py-1 text-xs text-alarm">
        {t("notebook.failed")}
      </p>
    );
  return (
    evidence && (
      <p
        aria-hidden
        className="flex shrink-0 flex-wrap justify-center gap-x-2 border-t px-1 py-1 text-[0.6875rem] text-muted sideways:hidden tv:py-0.5"
      >
        {item(<PrintedMark mark="has" deduced={false} />, t("notebook.recorded"))}
        {(grid.help === "deductions" || grid.help === "odds") &&
          item(<PrintedMark mark="has" deduced />, t("notebook.deduced"))}
        {(grid.help === "facts" || grid.help === "deductions") &&
          item(<b className="text-oxblood">1</b>, t("notebook.oneOf"))}
        {evidence.viewer !== null && item(<Icon name="eye" />, t("notebook.seen"))}
        {pencil && item(<PencilMark mark="v" />, t("notebook.own"))}
      </p>
    )
  );
}

/** Every card against every seat and the envelope. It is one tab stop, and the arrows move in it. */
export const Notebook = memo(function Notebook({ words, notes, pencil }: NotebookProps) {
  const { t } = words;
  const { grid, evidence } = notes;
  const table = useRef<HTMLTableElement>(null);
  const [tabStop, setTabStop] = useState<Cell>({ card: CARDS[0], owner: NAME_COLUMN });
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
        owner: cell.owner + way.x,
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
    <div className="paper [container-type:size] flex min-h-0 flex-1 flex-col overflow-clip text-[0.8125rem] wide:rounded-xl ">
      <div ref={page} className="min-h-0 flex-1 scroll-pt-12 overflow-y-auto overscroll-contain">
        <table
          ref={table}
          aria-label={title}
          data-crowded={grid.seats > 4 ? "" : undefined}
          onClick={touch}
          onKeyDown={press}
          onFocus={(event) => setTabStop(cellAt(event) ?? tabStop)}
          className="group wide:h-[calc(100cqh-1.75rem)] w-full table-fixed border-collapse tv:text-[length:min(2.5cqh,3.6cqw)] [--column:min(12.6cqw,3.25rem)] data-crowded:[--column:10.4cqw]"
        >
          <Heading words={words} title={title} />
          {kinds.map((kind) => (
            <tbody key={kind} className="border-t-2 border-brass-dark">
              {CARDS_OF[kind].map((card) => (
                <Row
                  key={card}
                  words={words}
                  card={card}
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
        <Legend words={words} notes={notes} pencil={pencil} />
      )}
    </div>
  );
});
