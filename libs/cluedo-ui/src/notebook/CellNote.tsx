import { factsFrom, type GridCell } from "@parlour/cluedo";
import { Icon, IconButton, useKitText } from "@parlour/ui";
import { useMemo, type ReactNode } from "react";
import { conclusionText, reasonText } from "../words/sentences";
import type { Wording } from "../words/wording";
import { PencilMark } from "./Marks";
import { NUMBERS, signOf, SIGNS, toggled, type Cell } from "./pencil";
import { ownerName } from "./Row";
import { useSolver, type Evidence } from "./solver";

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
  const answers = factsFrom(evidence.events, evidence.viewer).findings.filter(
    ({ source }) => source === "showedOne",
  );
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

interface CellNoteProps extends WhyProps {
  readonly mark: string;
  readonly onMark: ((mark: string) => void) | undefined;
  readonly onClose: () => void;
}

const KEY =
  "grid h-8 flex-1 place-items-center rounded-md -outline-offset-2 hover:bg-raised aria-pressed:bg-blue-light phone:h-touch";

/** Why the chosen cell is marked as it is, and the pencil to mark it by hand. */
export function CellNote({ mark, onMark, onClose, ...why }: CellNoteProps): ReactNode {
  const { words, card, owner, cell } = why;
  const { t } = words;
  const kit = useKitText();
  return (
    <section
      aria-label={t("notebook.why")}
      className="relative flex max-h-[55%] shrink-0 flex-col border-t-2 border-brass-dark bg-ivory text-[0.8125rem] leading-snug tv:hidden"
    >
      <div
        role="group"
        aria-label={`${words.card(card, "title")}, ${ownerName(words, owner)}`}
        tabIndex={0}
        aria-live="polite"
        className="min-h-0 space-y-1 overflow-y-auto px-3 pt-2 wrap-anywhere -outline-offset-2 empty:hidden"
      >
        {cell.mark === "unknown" ? <Leads {...why} /> : <Proof {...why} />}
      </div>
      <div className="flex shrink-0 items-center justify-end pl-1">
        {onMark && (
          <div role="group" aria-label={t("notebook.pencil")} className="flex flex-1 text-base">
            {[...SIGNS, ...NUMBERS].map((symbol) => {
              const sign = signOf(symbol);
              return (
                <button
                  key={symbol}
                  type="button"
                  aria-label={sign ? t(`notebook.marks.${sign}`) : symbol}
                  aria-pressed={mark.includes(symbol)}
                  data-heavy
                  onClick={() => onMark(toggled(mark, symbol))}
                  className={KEY}
                >
                  <PencilMark mark={symbol} />
                </button>
              );
            })}
            <button
              type="button"
              aria-label={t("notebook.rubOut")}
              title={t("notebook.rubOut")}
              data-heavy
              onClick={() => onMark("")}
              className={KEY}
            >
              <Icon name="minus" />
            </button>
          </div>
        )}
        <IconButton
          icon="down"
          label={kit("close")}
          data-heavy
          onClick={onClose}
          className="-outline-offset-2"
        />
      </div>
    </section>
  );
}
