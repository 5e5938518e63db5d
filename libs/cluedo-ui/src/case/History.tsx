import { addDays, gradeOn, GRADES, weekdayOf, type CaseDate, type Grade } from "@parlour/cluedo";
import { range } from "@parlour/engine";
import { Dialog, Icon, IconButton, useLocale } from "@parlour/ui";
import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { capitalised } from "../words/wording";
import { readAttempts, tallyOf, type Attempt } from "./attempts";
import { useCaseText } from "./messages";
import { caseAddress } from "./today";
import { dateText } from "./wording";

const A_MONDAY = "2024-01-01";

const STATES = {
  solved: { look: "brass font-semibold", icon: "check" },
  failed: { look: "bg-oxblood text-ivory", icon: "close" },
  begun: { look: "bg-raised", icon: "edit" },
  new: { look: "bg-raised", icon: undefined },
} as const;

function stateOf(attempt: Attempt | undefined): keyof typeof STATES {
  if (!attempt?.result) return attempt ? "begun" : "new";
  return attempt.result.isSolved ? "solved" : "failed";
}

function firstOfMonth(date: CaseDate): CaseDate {
  return `${date.slice(0, 8)}01`;
}

/** One diamond for easy, and three for hard. */
function pips(grade: Grade): ReactNode {
  return (
    <span className="flex h-3.5 items-center justify-center gap-[3px]">
      {range(GRADES.indexOf(grade) + 1).map((pip) => (
        <span key={pip} className="size-1 rotate-45 bg-accent" />
      ))}
    </span>
  );
}

interface HistoryProps {
  /** The day whose case is on the page. */
  readonly open: CaseDate;
  readonly today: CaseDate;
  readonly onClose: () => void;
}

/** The streak, and a calendar of the cases so far. */
export function History({ open, today, onClose }: HistoryProps): ReactNode {
  const t = useCaseText();
  const locale = useLocale();
  const [attempts] = useState(readAttempts);
  const [first, setFirst] = useState(firstOfMonth(open < today ? open : today));
  const tally = tallyOf(attempts, today);
  const days = range(31)
    .map((day) => addDays(first, day))
    .filter((date) => firstOfMonth(date) === first);

  const dayOf = (date: CaseDate): ReactNode => {
    const state = stateOf(attempts.get(date));
    const { look, icon } = STATES[state];
    const number = Number(date.slice(8));
    const box =
      "flex min-h-touch flex-col items-center justify-center rounded-md text-sm leading-tight";
    if (date > today) return <span className={clsx(box, "text-muted")}>{number}</span>;
    return (
      <a
        href={caseAddress(date)}
        aria-current={date === open ? "page" : undefined}
        aria-label={t("history.day", {
          date: dateText(locale, date, { day: "numeric", month: "long" }),
          grade: t(`grade.${gradeOn(date)}`).toLowerCase(),
          state,
        })}
        className={clsx(
          box,
          look,
          "hover:brightness-125 aria-[current]:ring-2 aria-[current]:ring-ivory",
        )}
      >
        {number}
        {icon ? <Icon name={icon} className="size-3.5" /> : pips(gradeOn(date))}
      </a>
    );
  };

  return (
    <Dialog open title={t("history.title")} onClose={onClose}>
      <dl className="grid grid-cols-3 text-center">
        {(["streak", "best", "solved"] as const).map((figure) => (
          <div key={figure} className="flex flex-col-reverse justify-end not-first:border-l">
            <dt className="text-xs text-muted">{t(`history.${figure}`)}</dt>
            <dd className="font-display text-3xl leading-none font-bold text-accent">
              {tally[figure]}
            </dd>
          </div>
        ))}
      </dl>
      <div className="mt-2 flex items-center justify-between">
        <IconButton
          icon="left"
          label={t("history.previous")}
          disabled={first.startsWith("0000-01")}
          onClick={() => setFirst(firstOfMonth(addDays(first, -1)))}
        />
        <h3 aria-live="polite" className="font-display text-lg font-semibold">
          {capitalised(dateText(locale, first, { month: "long" }))} {first.slice(0, 4)}
        </h3>
        <IconButton
          icon="right"
          label={t("history.next")}
          disabled={first === firstOfMonth(today)}
          onClick={() => setFirst(addDays(first, days.length))}
        />
      </div>
      <div className="-mx-4 grid grid-cols-7 gap-0.5 wide:mx-0 wide:gap-1">
        {range(7).map((day) => (
          <span key={day} aria-hidden className="text-center text-xs text-muted">
            {dateText(locale, addDays(A_MONDAY, day), { weekday: "short" })}
          </span>
        ))}
        {days.map((date) => (
          <div key={date} style={{ gridColumn: weekdayOf(date) + 1 }}>
            {dayOf(date)}
          </div>
        ))}
      </div>
      <p className="mt-3 text-sm text-muted">
        {t("verdict.late")} {t("history.kept")}
      </p>
    </Dialog>
  );
}
