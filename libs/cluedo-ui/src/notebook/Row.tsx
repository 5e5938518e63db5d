import type { Card, GridCell, GridRow, Owner } from "@parlour/cluedo";
import { Icon } from "@parlour/ui";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { Illustration } from "../cards/Illustration";
import { pileOf, type Wording } from "../words/wording";
import { HELD, PencilMark, PrintedMark } from "./Marks";
import { NAME_COLUMN, numbersOf, signOf } from "./pencil";

interface RowProps {
  readonly words: Wording;
  readonly card: Card;
  readonly row: GridRow;
  /** The seat whose cell is told by the label. */
  readonly folded: Owner | undefined;
  /** The row's own marks from the name onwards, joined by commas so that they compare by value. */
  readonly marks: string;
  /** The column that holds the table's one tab stop, and the chosen one, if they are in this row. */
  readonly tabStop: Owner | undefined;
  readonly chosen: Owner | undefined;
  /** The columns that a line of the log speaks of, if it speaks of this card. */
  readonly lit: readonly Owner[] | undefined;
}

export function ownerName(words: Wording, owner: Owner): string {
  const pile = pileOf(words, owner);
  return words.names[owner] ?? words.t(pile ? `pile.${pile}.name` : "envelope");
}

function stateOf({ t, percent }: Wording, cell: GridCell, mark: string, wasShown: boolean): string {
  const sign = signOf(mark);
  const own = [sign && t(`notebook.marks.${sign}`), ...Array.from(numbersOf(mark))]
    .filter(Boolean)
    .join(" ");
  return [
    cell.mark === "unknown" && cell.chance !== null
      ? percent(cell.chance)
      : t(`notebook.${cell.mark}`),
    cell.deduced && t("notebook.deduced"),
    cell.groups.length > 0 && t("notebook.groups", { numbers: cell.groups.join(", ") }),
    wasShown && t("notebook.youShowed"),
    own && t("notebook.ownMark", { mark: own }),
  ]
    .filter(Boolean)
    .join(", ");
}

const BUTTON =
  "flex size-full items-center -outline-offset-2 hover:bg-raised data-lit:bg-brass-light phone:min-h-touch";
const SMALL = "text-[length:max(0.85em,var(--least))] leading-none tracking-tighter";

/** A new grid is new throughout, though a fact changes few of its rows. */
function isSameRow(old: RowProps, next: RowProps): boolean {
  return (
    (["words", "card", "folded", "marks", "tabStop", "chosen", "lit"] as const).every(
      (key) => old[key] === next[key],
    ) &&
    (old.row === next.row || JSON.stringify(old.row) === JSON.stringify(next.row))
  );
}

export const Row = memo(function Row(props: RowProps) {
  const { words, card, row, folded, marks, tabStop, chosen, lit } = props;
  const { t } = words;
  const [crossing, ...own] = marks.split(",");
  const title = words.card(card, "title");
  const verdict = row.cells.at(-1)?.mark;
  const isHeld = folded !== undefined && row.cells[folded]?.mark === "has";
  const label = [title, isHeld && t("notebook.held"), crossing && t("notebook.crossedOut")];
  const at = (owner: Owner): object => ({
    "data-card": card,
    "data-owner": owner,
    "data-lit": lit && (owner === NAME_COLUMN || lit.includes(owner)) ? "" : undefined,
    tabIndex: owner === tabStop ? 0 : -1,
  });

  const cellOf = (cell: GridCell, owner: Owner): ReactNode => {
    if (owner === folded) return null;
    const mark = own[owner] ?? "";
    const wasShown = row.shownTo.includes(owner);
    const chance = cell.mark === "unknown" ? cell.chance : null;
    const isFilled = cell.mark !== "unknown" || chance !== null || cell.groups.length > 0;
    const state = stateOf(words, cell, mark, wasShown);
    return (
      <td key={owner} className="h-[inherit] p-0 last:bg-brass/20 last:*:border-l-2">
        <button
          type="button"
          {...at(owner)}
          aria-label={t("notebook.cell", { card: title, owner: ownerName(words, owner), state })}
          style={
            chance === null
              ? undefined
              : { backgroundImage: `linear-gradient(0deg, #cba65380 ${chance * 100}%, #0000 0)` }
          }
          className={clsx(
            BUTTON,
            "justify-center border-l data-lit:inset-ring-2 data-lit:inset-ring-oxblood phone:flex-col",
            owner === chosen && "outline-2 outline-blue",
          )}
        >
          {wasShown ? <Icon name="eye" /> : cell.mark !== "unknown" && <PrintedMark {...cell} />}
          {chance !== null && <span className={SMALL}>{words.percent(chance)}</span>}
          {cell.groups.length > 0 && chance === null && (
            <span className={clsx(SMALL, "max-w-full truncate font-bold text-oxblood")}>
              {cell.groups.slice(-3).join(",")}
            </span>
          )}
          {mark && <PencilMark mark={mark} className={clsx(isFilled && SMALL)} />}
        </button>
      </td>
    );
  };

  return (
    <tr className="h-5 border-t tv:h-0">
      <th scope="row" className="h-[inherit] p-0 font-normal">
        <button
          type="button"
          {...at(NAME_COLUMN)}
          aria-label={label.filter(Boolean).join(", ")}
          className={clsx(BUTTON, "pl-1 text-left")}
        >
          {/* Its width is all or nothing, by whether the name leaves it room. */}
          <span className="w-[clamp(0px,(100%-8.5em)*999,1.8em)] shrink-0 overflow-clip">
            <Illustration of={card} className="size-[1.45em] rounded-sm tv:size-[1.25em]" />
          </span>
          <span
            className={clsx(
              "min-w-0 overflow-clip leading-tight text-ellipsis whitespace-nowrap",
              isHeld && `-ml-0.5 px-0.5! ${HELD}`,
              verdict === "has" && "font-bold text-oxblood",
              verdict === "lacks" && !isHeld && "text-muted",
              crossing
                ? [
                    "line-through decoration-2",
                    isHeld ? "decoration-blue-light" : "decoration-blue",
                  ]
                : verdict === "lacks" && !isHeld && "line-through decoration-ink/40",
            )}
          >
            {words.card(card, "short")}
          </span>
        </button>
      </th>
      {row.cells.map(cellOf)}
    </tr>
  );
}, isSameRow);
