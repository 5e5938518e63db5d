import { Prompt } from "@parlour/ui";
import clsx from "clsx";
import { useEffect, type ReactNode, type RefObject } from "react";
import type { Decision } from "./decision";

interface PickerProps {
  readonly picker: NonNullable<Decision["picker"]>;
  /** Where there is room, the question and its buttons go with the cards. */
  readonly question?: string | undefined;
  readonly actions?: ReactNode;
  readonly className?: string;
}

/** The cards to choose from, on a strip of baize. It is no dialog: the notebook stays in use. */
export function Picker({ picker, question, actions, className }: PickerProps): ReactNode {
  return (
    <section
      aria-label={picker.title}
      className={clsx(
        "baize flex min-h-0 flex-col rounded-xl border border-brass-dark wide:animate-rise wide:border-brass  wide:shadow-[0_0_1.5rem_#000]!",
        className,
      )}
    >
      {question && (
        <h2 className="px-4 pt-3 text-center font-display text-xl leading-tight text-balance wrap-anywhere">
          {question}
        </h2>
      )}
      <div className="flex min-h-0 flex-col gap-1.5 overflow-y-auto p-1.5 wide:gap-2.5 wide:px-4 wide:py-3">
        {picker.content}
      </div>
      {actions && <div className="flex flex-wrap justify-center gap-2 px-4 pb-3">{actions}</div>}
    </section>
  );
}

interface DecisionPromptProps {
  readonly decision: Decision | undefined;
  /** What to say while the viewer has nothing to decide. */
  readonly waiting: string;
  readonly aside: string | undefined;
  /** The viewer's own clock, while their plate is out of sight. */
  readonly clock: ReactNode;
  /** Where it stands here, and not on the stage or in the notebook. */
  readonly picker: Decision["picker"];
  readonly hasButtons: boolean;
}

/** The prompt, and the keyboard's resting place between decisions. */
export function DecisionPrompt({
  decision,
  waiting,
  aside,
  clock,
  picker,
  hasButtons,
}: DecisionPromptProps): ReactNode {
  const buttons = hasButtons && decision?.actions && (
    <div
      key={decision.id}
      className="contents sideways:[&>button]:basis-2/5 phone:[&>button]:gap-1.5 phone:[&>button]:px-1.5 phone:[&>button]:text-[0.8125rem]"
    >
      {decision.actions}
    </div>
  );
  return (
    <div data-deciding="prompt" tabIndex={-1} className="flex flex-col gap-1.5 outline-none">
      {decision && picker && (
        <Picker key={decision.id} picker={picker} className="upright:max-h-[38dvh]" />
      )}
      {clock && (
        <div className="absolute top-0 right-2 z-1 text-[0.6875rem] leading-tight">{clock}</div>
      )}
      <Prompt yours={decision !== undefined} actions={buttons}>
        {decision?.text ?? waiting}
        {aside && (
          <span className="block font-sans text-xs font-normal text-muted wide:text-sm">
            {" "}
            {aside}
          </span>
        )}
      </Prompt>
    </div>
  );
}

/**
 * Takes the keyboard to each new decision, and keeps it on the prompt between them. It is never
 * taken from the notebook, the chat or a menu, where the next key would then make a move.
 */
export function useDecisionFocus(
  table: RefObject<HTMLElement | null>,
  decision: string | undefined,
  isPlaying: boolean,
): void {
  useEffect(() => {
    const active = document.activeElement;
    if (!isPlaying || !(active === document.body || active?.closest("[data-deciding]"))) return;
    const find = (selector: string): HTMLElement | null | undefined =>
      table.current?.querySelector<HTMLElement>(selector);
    (find("[data-first]") ?? find("[data-deciding=prompt]"))?.focus({ preventScroll: true });
  }, [table, decision, isPlaying]);
}
