import clsx from "clsx";
import type { ReactNode } from "react";

interface ProgressBarProps {
  readonly label: string;
  readonly value: number;
  readonly max?: number;
  readonly className?: string;
}

export function ProgressBar({ label, value, max = 1, className }: ProgressBarProps): ReactNode {
  const percent = max > 0 ? Math.round(100 * Math.min(1, Math.max(0, value / max))) : 0;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className={clsx(
        "h-2 overflow-hidden rounded-full bg-raised ring-1 ring-line forced-colors:border",
        className,
      )}
    >
      <div
        className="h-full rounded-full bg-accent transition-[width] forced-colors:bg-[Highlight]"
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
