import clsx from "clsx";
import type { ReactNode } from "react";
import { NoxCardBack } from "./art/NoxCardBack";
import { useText } from "./messages";

interface DeckProps {
  readonly count: number;
  /** Gives it a height. */
  readonly className: string;
  /** The count goes under the cards, where there is no room beside them. */
  readonly stacked?: boolean;
}

export function Deck({ count, className, stacked }: DeckProps): ReactNode {
  const t = useText();
  return (
    <div
      role="img"
      aria-label={t("deck", { count })}
      title={t("deck", { count })}
      className={clsx("flex items-center gap-x-2.5", stacked && "flex-col")}
    >
      <span
        data-piece="deck"
        className={clsx(
          "block aspect-5/7 overflow-hidden rounded-[9%/6.4%]",
          count === 0 && "border border-dashed border-brass",
          count > 1 &&
            "shadow-[1px_1px_0_var(--color-ivory-dark),2px_2px_0_var(--color-ink),3px_3px_0_var(--color-ivory-dark)]",
          className,
        )}
      >
        {count > 0 && <NoxCardBack className="size-full" />}
      </span>
      <span className="min-w-[1.2em] text-center font-display text-lg font-bold text-accent wide:text-2xl tv:text-4xl">
        {count}
      </span>
    </div>
  );
}
