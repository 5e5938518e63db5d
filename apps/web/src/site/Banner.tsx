import { Icon, type IconName } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";

interface BannerProps {
  readonly icon: IconName;
  readonly children: ReactNode;
  readonly actions?: ReactNode;
  /** Something is wrong, or waits for this viewer. */
  readonly urgent?: boolean;
}

/** A strip across the page. It takes room of its own, so it never covers a move. */
export function Banner({ icon, children, actions, urgent }: BannerProps): ReactNode {
  return (
    <div
      data-uncovered
      className={clsx(
        "flex min-h-9 shrink-0 flex-wrap items-center justify-center gap-x-3 border-y px-3 py-0.5 text-sm leading-tight wide:text-base tv:py-3 tv:text-3xl",
        urgent ? "bg-oxblood" : "bg-house-700",
      )}
    >
      <p
        role={urgent ? "alert" : "status"}
        className="flex min-w-0 items-center gap-2 py-1 wrap-anywhere upright:flex-[1_1_8rem]"
      >
        <Icon name={icon} className="size-[1.25em] text-accent" />
        <span className="min-w-0">{children}</span>
      </p>
      {actions && <div className="flex flex-wrap items-center gap-1.5 text-sm">{actions}</div>}
    </div>
  );
}
