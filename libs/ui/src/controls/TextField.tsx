import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";

interface TextFieldProps extends ComponentProps<"input"> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly error?: string;
}

export function TextField({
  label,
  hideLabel,
  error,
  className,
  ...rest
}: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className={clsx("min-w-0", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "mb-1.5 block text-sm text-muted"}>
        {label}
      </label>
      <input
        id={id}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && `${id}-error`}
        className="min-h-touch w-full rounded-lg border border-accent/45 bg-raised px-3 text-base text-text placeholder:text-muted aria-invalid:border-alarm"
        {...rest}
      />
      {error && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm text-alarm">
          {error}
        </p>
      )}
    </div>
  );
}
