import clsx from "clsx";
import { createContext, memo, use, type KeyboardEvent } from "react";
import { ARROWS } from "../browser/arrows";
import { useKitText } from "../messages";

/** What a scene tells the log inside it, in a game whose events are not all of one weight. */
export interface LogEvidence {
  /** The types of event that stand out. */
  readonly types: readonly string[];
  /** The place in the game of the event that was touched. */
  readonly chosen: number | undefined;
  /** Absent where there is nothing to touch. */
  readonly onChoose: ((index: number) => void) | undefined;
}

export const EvidenceInLog = createContext<LogEvidence | undefined>(undefined);

/** The log is one tab stop, so the arrows lead from one piece of evidence to the next. */
export function stepThroughEvidence(event: KeyboardEvent<HTMLElement>): void {
  const by = ARROWS[event.key]?.y;
  const all = [...event.currentTarget.querySelectorAll<HTMLElement>("[aria-pressed]")];
  if (!by || all.length === 0) return;
  const from = all.findIndex((each) => each === event.target);
  event.preventDefault();
  (from < 0 ? all.at(-1) : all[from + by])?.focus();
}

interface LogLineProps {
  readonly index: number;
  readonly type: string;
  readonly text: string;
  readonly standIn: boolean;
  readonly isCurrent: boolean;
  readonly onSeek: ((at: number) => void) | undefined;
}

export const LogLine = memo(function LogLine(props: LogLineProps) {
  const { index, type, text, standIn, isCurrent, onSeek } = props;
  const t = useKitText();
  const evidence = use(EvidenceInLog);
  const standsOut = evidence?.types.includes(type);
  const onChoose = standsOut && !onSeek ? evidence?.onChoose : undefined;
  const look = clsx(
    "block w-full rounded-r-md border-l-2 px-2.5 text-left wrap-anywhere whitespace-pre-line",
    standsOut === false ? "py-0.5 text-xs" : "py-1",
    standsOut && "font-medium",
    isCurrent && "border-accent bg-raised",
    !isCurrent && (standsOut ? "border-brass-dark" : "border-transparent text-muted"),
  );
  const sentence = (
    <>
      {text}
      {standIn && <em className="text-accent"> ({t("log.standIn")})</em>}
    </>
  );
  const isButton = Boolean(onSeek ?? onChoose);
  return (
    <li aria-current={isCurrent ? "step" : undefined} className={clsx(!isButton && look)}>
      {isButton ? (
        <button
          type="button"
          tabIndex={onSeek && isCurrent ? 0 : -1}
          aria-pressed={onChoose && index === evidence?.chosen}
          onClick={() => (onSeek ? onSeek(index + 1) : onChoose?.(index))}
          className={clsx(
            look,
            "-outline-offset-2 hover:bg-raised aria-pressed:bg-brass/25 phone:min-h-touch",
          )}
        >
          {sentence}
        </button>
      ) : (
        sentence
      )}
    </li>
  );
});
