import type { GalleryOutcome } from "@parlour/api";
import type { Table } from "@parlour/client";
import { Dialog, IconButton, listOf, useLayout, useLocale, type GameUi } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useGalleryText } from "./messages";
import { turnAfter } from "./turns";

/** The end screen has room for so many. The rest are a tap away. */
const NAMED = { phone: 1, wide: 2, tv: 4 };

interface SolversProps {
  readonly table: Table;
  readonly ui: GameUi;
  readonly outcome: GalleryOutcome;
  readonly tv: boolean;
}

/** On the end screen: who solved it from the gallery, and how early. */
export default function Solvers({ table, ui, outcome, tv }: SolversProps): ReactNode {
  const t = useGalleryText();
  const screen = useLayout() === "wide" ? "wide" : "phone";
  const locale = useLocale();
  const [showsAll, setShowsAll] = useState(false);
  const { guessed, solved, solvers, youSolved } = outcome;
  const turns = turnAfter(ui, table, table.events.length);
  const lineOf = (solver: GalleryOutcome["solvers"][number], isWhole: boolean): string => {
    // Isolated, so that a name written from right to left does not reorder its turn.
    const name = solver.isYou ? t("end.you") : `\u2068${solver.name}\u2069`;
    const turn = turnAfter(ui, table, solver.after);
    return isWhole ? t("end.first", { name, turn, turns }) : t("end.later", { name, turn });
  };
  const named = solvers.slice(0, NAMED[tv ? "tv" : screen]);
  const more = solved - named.length;
  const list = named.map((solver, place) => lineOf(solver, place === 0));
  if (more > 0) list.push(t("end.more", { count: more }));
  const isVerdictDue = youSolved !== null && !named.some(({ isYou }) => isYou);
  return (
    <div className="flex items-center justify-center gap-1">
      <p className="min-w-0 text-xs leading-tight wrap-anywhere wide:text-sm tv:text-2xl">
        {solved > 0
          ? t("end.solved", { solvers: listOf(locale, list) })
          : t("end.unsolved", { count: guessed })}{" "}
        {isVerdictDue && (
          <b className="inline-block font-semibold">{t(youSolved ? "end.right" : "end.wrong")}</b>
        )}
      </p>
      {more > 0 && !tv && (
        <IconButton icon="list" label={t("end.all")} onClick={() => setShowsAll(true)} />
      )}
      {/* Outside the end screen, whose paper would lend it its ink. */}
      {createPortal(
        <Dialog open={showsAll} title={t("end.all")} onClose={() => setShowsAll(false)}>
          <p className="text-muted">{t("end.tally", { solved, guessed })}</p>
          <ol className="mt-2 list-inside list-decimal space-y-1 wrap-anywhere">
            {solvers.map((solver, place) => (
              <li key={place}>{lineOf(solver, true)}</li>
            ))}
          </ol>
        </Dialog>,
        document.body,
      )}
    </div>
  );
}
