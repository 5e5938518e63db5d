import type { DailyCase } from "@parlour/cluedo";
import clsx from "clsx";
import { memo, useEffect, useRef, type ReactNode } from "react";
import { stepText } from "./sentences";
import type { CaseWording } from "./wording";

interface StepProps {
  readonly words: CaseWording;
  readonly found: DailyCase;
  readonly at: number;
}

export function StepText({ words, found, at }: StepProps): ReactNode {
  const { because, so } = stepText(words, found, at);
  return (
    <>
      {because} <b className="font-semibold text-accent">{so}</b>
    </>
  );
}

interface StepsProps extends Omit<StepProps, "at"> {
  readonly label: string;
  readonly count: number;
  readonly chosen: number | undefined;
  readonly onChoose: (step: number) => void;
}

/** The first `count` steps of the chain. Those under a supposition are set in. */
export const Steps = memo(function Steps({
  words,
  found,
  label,
  count,
  chosen,
  onChoose,
}: StepsProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (chosen !== undefined) list.current?.children[chosen]?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <ol ref={list} aria-label={label} aria-live="polite">
      {found.steps.slice(0, count).map(({ isSupposed }, at) => (
        <li
          key={at}
          className={clsx(isSupposed && "ml-3 border-l-2 border-dashed border-blue-light/60 pl-1")}
        >
          <button
            type="button"
            aria-pressed={at === chosen}
            onClick={() => onChoose(at)}
            className="flex min-h-touch w-full gap-2 rounded-lg p-2 text-left text-sm leading-snug -outline-offset-2 hover:bg-raised aria-pressed:bg-raised aria-pressed:inset-ring aria-pressed:inset-ring-brass"
          >
            <span className="w-5 shrink-0 text-center font-display text-base leading-tight font-bold text-accent">
              {at + 1}
            </span>{" "}
            <span>
              <StepText words={words} found={found} at={at} />
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
});
