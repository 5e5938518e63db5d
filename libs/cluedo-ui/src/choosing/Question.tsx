import { Prompt } from "@parlour/ui";
import type { ReactNode } from "react";
import type { Decision } from "./decision";
import { Picker } from "./Picker";

interface QuestionProps {
  readonly decision: Decision | undefined;
  /** What to say while the viewer has nothing to decide. */
  readonly waiting: string;
  readonly aside: string | undefined;
  /** The picker stands here, and not on the stage. */
  readonly isDocked: boolean;
  readonly hasButtons: boolean;
}

/** The prompt, and the keyboard's resting place between decisions. */
export function Question({
  decision,
  waiting,
  aside,
  isDocked,
  hasButtons,
}: QuestionProps): ReactNode {
  const buttons = hasButtons && decision?.actions && (
    <div
      key={decision.id}
      className="contents phone:[&>button]:gap-1.5 phone:[&>button]:px-2 phone:[&>button]:text-[0.8125rem]"
    >
      {decision.actions}
    </div>
  );
  return (
    <div data-deciding="prompt" tabIndex={-1} className="flex flex-col gap-1.5 outline-none">
      {isDocked && decision?.picker && (
        <Picker key={decision.id} picker={decision.picker} className="max-h-[38dvh]" />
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
