import type { DailyCase } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import { Button, IconButton, useKitText } from "@parlour/ui";
import type { ReactNode } from "react";
import { suggestionText, suppositionText } from "./sentences";
import { StepText } from "./Steps";
import type { CaseWording } from "./wording";
import type { Focus } from "./useSheet";

interface CaptionProps {
  readonly words: CaseWording;
  readonly found: DailyCase;
  readonly focus: Focus;
  /** How many steps may be read. */
  readonly steps: number;
  readonly onFocus: (focus: Focus | undefined) => void;
  readonly onHint: () => void;
}

/** On a phone, beside the notebook: the suggestion or step that is lit, and the way to the next. */
export function Caption({ words, found, focus, steps, onFocus, onHint }: CaptionProps): ReactNode {
  const { text } = words;
  const kit = useKitText();
  const { list, at } = focus;
  const isStep = list === "step";
  const isLast = at === (isStep ? steps : found.suggestions.length) - 1;
  const supposition = isStep && suppositionText(words, found, at);
  return (
    <div className="flex min-h-0 flex-col border-t bg-house-900 sideways:flex-1 sideways:border-t-0 upright:max-h-[38dvh]">
      <p
        role="status"
        tabIndex={0}
        className="min-h-0 flex-auto overflow-y-auto px-2.5 pt-1.5 text-[0.8125rem] leading-snug -outline-offset-2"
      >
        {supposition && <i className="text-muted">{supposition} </i>}
        {isStep ? (
          <StepText words={words} found={found} at={at} />
        ) : (
          suggestionText(words, itemAt(found.suggestions, at))
        )}
      </p>
      <div className="flex shrink-0 items-center">
        <IconButton
          icon="left"
          label={text(`${list}.previous`)}
          disabled={at === 0}
          onClick={() => onFocus({ list, at: at - 1 })}
        />
        <span className="text-sm font-semibold whitespace-nowrap text-accent">
          {text(`${list}.number`, { number: at + 1 })}
        </span>
        {isStep && isLast && steps < found.steps.length ? (
          <Button
            variant="quiet"
            data-guarded
            data-meaning={at}
            onClick={onHint}
            className="ml-2 px-2! text-sm underline"
          >
            {text("hints.next")}
          </Button>
        ) : (
          <IconButton
            icon="right"
            label={text(`${list}.next`)}
            disabled={isLast}
            onClick={() => onFocus({ list, at: at + 1 })}
          />
        )}
        <IconButton
          icon="close"
          label={kit("close")}
          onClick={() => onFocus(undefined)}
          className="ml-auto"
        />
      </div>
    </div>
  );
}
