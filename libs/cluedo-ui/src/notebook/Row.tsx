import type { Card, GridCell, GridRow, Owner } from "@parlour/cluedo";
import { Icon } from "@parlour/ui";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { Illustration } from "../cards/Illustration";
import type { Wording } from "../words/wording";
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
}

export function ownerName({ t, names }: Wording, owner: Owner): string {
  return names[owner] ?? t("envelope");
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

const BUTTON = "flex size-full items-center -outline-offset-2 hover:bg-raised phone:min-h-touch";

/** A new grid is new throughout, though a fact changes few of its rows. */
function isSameRow(old: RowProps, next: RowProps): boolean {
  return (
    (["words", "card", "folded", "marks", "tabStop", "chosen"] as const).every(
      (key) => old[key] === next[key],
    ) &&
    (old.row === next.row || JSON.stringify(old.row) === JSON.stringify(next.row))
  );
}

export const Row = memo(function Row(props: RowProps) {
  const { words, card, row, folded, marks, tabStop, chosen } = props;
  const { t } = words;
  const [crossing, ...own] = marks.split(",");
  const title = words.card(card, "title");
  const verdict = row.cells.at(-1)?.mark;
  const isHeld = folded !== undefined && row.cells[folded]?.mark === "has";
  const label = [title, isHeld && t("notebook.held"), crossing && t("notebook.crossedOut")];
  const at = (owner: Owner): object => ({
    "data-card": card,
    "data-owner": owner,
    "data-chosen": owner === chosen ? "" : undefined,
    tabIndex: owner === tabStop ? 0 : -1,
  });

  const cellOf = (cell: GridCell, owner: Owner): ReactNode => {
    if (owner === folded) return null;
    const mark = own[owner] ?? "";
    const wasShown = row.shownTo.includes(owner);
    const chance = cell.mark === "unknown" ? cell.chance : null;
    const isFilled = cell.mark !== "unknown" || chance !== null;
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
              : { background: `linear-gradient(0deg, #cba65380 ${chance * 100}%, #0000 0)` }
          }
          className={clsx(
            BUTTON,
            "justify-center border-l",
            mark && "relative",
            owner === chosen && "outline-2 outline-blue",
          )}
        >
          {wasShown ? <Icon name="eye" /> : cell.mark !== "unknown" && <PrintedMark {...cell} />}
          {chance !== null && (
            <span className="text-[0.9em] tracking-tighter">{words.percent(chance)}</span>
          )}
          {cell.groups.length > 0 && chance === null && (
            <span
              className={clsx(
                "max-w-full truncate leading-none font-bold text-oxblood",
                mark ? "absolute top-0 left-px text-[0.6em]" : "text-[0.8em]",
              )}
            >
              {cell.groups.slice(-3).join(",")}
            </span>
          )}
          {mark && (
            <PencilMark
              mark={mark}
              className={clsx(isFilled && "absolute right-0 bottom-0.5 text-[0.65em]")}
            />
          )}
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
          className={clsx(
            BUTTON,
            "gap-1.5 pl-1.5 text-left packed:flex-col packed:justify-center packed:gap-0.5 packed:pl-0",
          )}
        >
          <Illustration
            of={card}
            className="size-[1.45em] shrink-0 rounded-sm @max-[26rem]:group-data-crowded:hidden tv:group-data-crowded:hidden packed:block! packed:size-6.5"
          />
          <span
            className={clsx(
              "min-w-0 overflow-clip leading-tight text-ellipsis whitespace-nowrap packed:max-w-full packed:text-[clamp(0.53rem,(100cqw-19.25rem)/6.2,0.75rem)] packed:tracking-tighter",
              isHeld && `-ml-1 ${HELD}`,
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
