import clsx from "clsx";
import { useId, type ReactNode } from "react";

interface SegmentedProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly options: readonly { readonly value: Value; readonly label: ReactNode }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** One line about the chosen option. */
  readonly description?: string;
  readonly disabled?: boolean;
  readonly className?: string;
}

/** A few choices side by side. They are radio buttons, so the arrow keys work. */
export function Segmented<Value extends string | number | null>(
  props: SegmentedProps<Value>,
): ReactNode {
  const { label, hideLabel, options, value, onChange, description, disabled, className } = props;
  const name = useId();
  return (
    <fieldset disabled={disabled} className={clsx("min-w-0", className)}>
      <legend className={hideLabel ? "sr-only" : "mb-1.5 text-sm text-muted"}>{label}</legend>
      <div className="flex flex-wrap rounded-lg bg-raised ring-1 ring-line forced-colors:outline">
        {options.map((option) => (
          <label
            key={String(option.value)}
            className="relative flex min-h-touch min-w-touch flex-auto items-center justify-center gap-1.5 rounded-lg px-2.5 text-center text-sm leading-tight font-medium has-checked:brass has-checked:font-semibold has-disabled:not-has-checked:text-muted"
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full appearance-none rounded-lg enabled:cursor-pointer"
            />
            {option.label}
          </label>
        ))}
      </div>
      {description && <p className="mt-1.5 text-sm leading-snug text-muted">{description}</p>}
    </fieldset>
  );
}
