import clsx from "clsx";
import type { ReactNode } from "react";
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
