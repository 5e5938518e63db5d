import type { CaseDate, DailyCase } from "@parlour/cluedo";
import { Button, buttonClass, copyText, say, TextField, useReducedMotion } from "@parlour/ui";
import { useEffect, useRef, type ReactNode } from "react";
import { OpenedEnvelope } from "../cards/OpenedEnvelope";
import { isOnTime, readAttempts, tallyOf, type Result } from "./attempts";
import { shareLine } from "./share";
import type { CaseWording } from "./wording";

interface VerdictProps {
  readonly words: CaseWording;
  readonly found: DailyCase;
  readonly result: Result;
  readonly hints: number;
  readonly today: CaseDate;
  readonly openedOn: CaseDate;
  /** The accusation has only just been made. */
  readonly isNew: boolean;
  readonly onHistory: () => void;
}

export function Verdict(props: VerdictProps): ReactNode {
  const { words, found, result, hints, today, openedOn, isNew, onHistory } = props;
  const { t, text } = words;
  const { date, solution } = found;
  const { isSolved } = result;
  const isStill = useReducedMotion();
  const heading = useRef<HTMLHeadingElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isNew) heading.current?.focus();
  }, [isNew]);

  // A case that was begun before midnight still adds to the streak.
  const streak = [today, openedOn].includes(date) ? tallyOf(readAttempts(), date).streak : 0;
  const line = shareLine(words, { date, isSolved, hints, streak }, location.origin);
  const copy = async (): Promise<void> =>
    say(text((await copyText(line, field.current)) ? "share.copied" : "share.byHand"));
  // Closing the share sheet rejects, and is no failure.
  const send = (): void => void navigator.share({ text: line }).catch(() => undefined);
  const remarks = [
    isSolved
      ? text("verdict.hints", { hints })
      : text("verdict.accused", { theory: words.theory(result.accused) }),
    streak > 0 && text("verdict.streak", { days: streak }),
    isSolved && !isOnTime(date, result) && text("verdict.late"),
    date === today && text("verdict.tomorrow"),
  ];

  return (
    <div className="flex flex-col items-center gap-1.5 border-b px-1 pt-2 pb-3 text-center">
      <OpenedEnvelope envelope={solution} animate={isNew && !isStill} isSmall />
      <h2
        ref={heading}
        tabIndex={-1}
        className="font-display text-2xl font-bold text-accent outline-none"
      >
        {text(isSolved ? "verdict.solved" : "verdict.failed")}
      </h2>
      <p className="text-balance">{t("end.solution", { theory: words.theory(solution) })}</p>
      <p className="text-sm text-balance text-muted">{remarks.filter(Boolean).join(" ")}</p>
      <TextField
        ref={field}
        readOnly
        hideLabel
        label={text("share.label")}
        value={line}
        onFocus={(event) => event.target.select()}
        className="mt-1 w-full *:text-sm *:text-ellipsis"
      />
      <div className="flex w-full flex-wrap gap-1.5 text-sm *:grow *:px-2!">
        <Button variant="primary" icon="copy" onClick={() => void copy()}>
          {text("share.copy")}
        </Button>
        {"share" in navigator && (
          <Button icon="send" onClick={send}>
            {text("share.send")}
          </Button>
        )}
        <Button icon="calendar" onClick={onHistory}>
          {text("history.title")}
        </Button>
        {date !== today && (
          <a href="/case" className={buttonClass()}>
            {text("today")}
          </a>
        )}
      </div>
    </div>
  );
}
