import type { Evidence, GridCell } from "@parlour/cluedo";
import { Icon, IconButton, useKitText } from "@parlour/ui";
import clsx from "clsx";
import { useMemo, type CSSProperties, type KeyboardEvent, type ReactNode } from "react";
import { conclusionText, reasonText } from "../words/sentences";
import type { Wording } from "../words/wording";
import { PencilMark } from "./Marks";
import { NUMBERS, signOf, SIGNS, toggled, type Cell } from "./pencil";
import { ownerName } from "./Row";
import { useSolver } from "./solver";

interface WhyProps extends Cell {
  readonly words: Wording;
  readonly cell: GridCell;
  readonly evidence: Evidence;
}

function Proof({ words, card, owner, cell, evidence }: WhyProps): ReactNode {
  const { t } = words;
  const question = useMemo(() => ({ ...evidence, card, owner }), [evidence, card, owner]);
  const reply = useSolver(question);
  if (reply?.question.card !== card || reply.question.owner !== owner)
    return <p>{t("notebook.thinking")}</p>;
  if (!reply.answer) return <p>{t("notebook.failed")}</p>;
  const { reasons, mark } = reply.answer;
  return (
    <>
      <ul className="list-disc pl-4">
        {reasons.map((reason, index) => (
          <li key={index}>{reasonText(words, reason)}</li>
        ))}
      </ul>
      {cell.deduced && <p className="text-muted">{t("reason.rules")}</p>}
      <p className="font-semibold">{conclusionText(words, card, owner, mark === "has")}</p>
    </>
  );
}

/** The answers that an open cell may account for, by their numbers. */
function Leads({ words, cell, evidence }: WhyProps): ReactNode {
  const answers = evidence.findings.filter(({ source }) => source === "showedOne");
  return (
    <>
      {cell.chance !== null && (
        <p>{words.t("notebook.chance", { chance: words.percent(cell.chance) })}</p>
      )}
      {answers.map(
        (answer, index) =>
          cell.groups.includes(index + 1) && (
            <p key={index}>
              <b className="text-oxblood">{index + 1}</b> {reasonText(words, answer)}
            </p>
          ),
      )}
    </>
  );
}

/** Where a note's text lies, and how much room it has there. */
export interface NotePlace {
  readonly side: keyof typeof SIDES;
  readonly room: CSSProperties;
}

const SIDES = {
  top: "absolute inset-x-0 top-0 border-b-2",
  bottom: "absolute inset-x-0 bottom-touch border-y-2 wide:bottom-8",
  // Fixed, as the notebook's panel would clip it. With no offsets it stays where it would have lain.
  below: "fixed mt-9 max-h-48 rounded-xl border-2",
};

/** Clear of the cell that it is about. */
export function placeFor(cell: Element, page: Element, hasRoomBelow: boolean): NotePlace {
  const { top, bottom, width } = page.getBoundingClientRect();
  if (hasRoomBelow) return { side: "below", room: { width } };
  const box = cell.getBoundingClientRect();
  const [above, under] = [box.top - top, bottom - box.bottom];
  return { side: above > under ? "top" : "bottom", room: { maxHeight: Math.max(above, under) } };
}

interface CellNoteProps extends WhyProps {
  readonly place: NotePlace;
  readonly mark: string;
  readonly onMark: ((mark: string) => void) | undefined;
  readonly onClose: () => void;
}

const KEY =
  "grid flex-1 place-items-center rounded-md -outline-offset-2 hover:bg-raised aria-pressed:bg-blue-light";

/** Why the chosen cell is marked as it is, and the pencil to mark it by hand. */
export function CellNote({ place, mark, onMark, onClose, ...why }: CellNoteProps): ReactNode {
  const { words, card, owner, cell } = why;
  const { t } = words;
  const kit = useKitText();
  const pressEscape = (event: KeyboardEvent): void => {
    if (event.key === "Escape") onClose();
  };
  return (
    <section
      aria-label={t("notebook.why")}
      onKeyDown={pressEscape}
      className="flex flex-1 tv:hidden"
    >
      <div
        role="group"
        aria-label={`${words.card(card, "title")}, ${ownerName(words, owner)}`}
        tabIndex={0}
        aria-live="polite"
        style={place.room}
        className={clsx(
          "z-20 space-y-1 overflow-y-auto border-brass-dark bg-ivory px-3 py-2 leading-snug wrap-anywhere shadow-piece -outline-offset-2 empty:hidden",
          SIDES[place.side],
        )}
      >
        {cell.mark === "unknown" ? <Leads {...why} /> : <Proof {...why} />}
      </div>
      {onMark && (
        <div
          role="group"
          aria-label={t("notebook.pencil")}
          className="@container flex flex-1 text-base"
        >
          {[...SIGNS, ...NUMBERS].map((symbol) => {
            const sign = signOf(symbol);
            return (
              <button
                key={symbol}
                type="button"
                aria-label={sign ? t(`notebook.marks.${sign}`) : symbol}
                aria-pressed={mark.includes(symbol)}
                onClick={() => onMark(toggled(mark, symbol))}
                className={KEY}
              >
                <PencilMark mark={symbol} />
              </button>
            );
          })}
          {/* A pressed key rubs its own mark out, so this one may give way. */}
          <button
            type="button"
            aria-label={t("notebook.rubOut")}
            title={t("notebook.rubOut")}
            onClick={() => onMark("")}
            className={clsx(KEY, "phone:@max-[19.25rem]:hidden")}
          >
            <Icon name="minus" />
          </button>
        </div>
      )}
      <IconButton
        icon="close"
        label={kit("close")}
        onClick={onClose}
        className="ml-auto -outline-offset-2 wide:min-h-0"
      />
    </section>
  );
}
