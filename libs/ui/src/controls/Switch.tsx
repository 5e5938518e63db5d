import clsx from "clsx";
import { useId, type ReactNode } from "react";
import { Icon } from "./Icon";

interface SwitchProps {
  readonly label: string;
  readonly description?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
  readonly className?: string;
}

export function Switch({
  label,
  description,
  checked,
  onChange,
  disabled,
  className,
}: SwitchProps): ReactNode {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      aria-label={label}
      aria-describedby={description && id}
      disabled={disabled}
      onClick={() => onChange(!checked)}
      className={clsx(
        "group flex min-h-touch w-full items-center gap-4 rounded-lg py-1 text-left",
        className,
      )}
    >
      <span className="min-w-0 flex-1">
        {label}
        {description && (
          <span id={id} className="block text-sm leading-snug text-muted">
            {description}
          </span>
        )}
      </span>
      <span
        className={clsx(
          "flex h-7 w-12 shrink-0 items-center rounded-full border px-0.5 transition group-disabled:opacity-50",
          checked ? "brass border-brass" : "border-muted bg-raised",
        )}
      >
        <span
          className={clsx(
            "grid size-5.5 place-items-center rounded-full text-brass-light transition",
            checked ? "translate-x-5 bg-house-900" : "bg-muted forced-colors:bg-[ButtonText]",
          )}
        >
          {checked && <Icon name="check" className="size-4" />}
        </span>
      </span>
    </button>
  );
}
