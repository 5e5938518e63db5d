import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Icon, type IconName } from "./Icon";

const VARIANTS = {
  primary: "brass border-brass-light font-semibold shadow-piece hover:brightness-110",
  secondary: "border-accent/45 bg-raised text-text hover:border-accent",
  danger: "border-oxblood-light bg-oxblood text-ivory shadow-piece hover:bg-oxblood-light",
  quiet: "border-transparent text-accent hover:bg-raised",
} as const;

export type ButtonVariant = keyof typeof VARIANTS;

const SHAPE = [
  "inline-flex min-h-touch min-w-touch items-center justify-center gap-2 rounded-lg border text-center leading-tight font-medium select-none disabled:opacity-45 aria-disabled:opacity-45",
  // Under a finger the dip cannot be seen, and animating it doubles the time that a tap takes.
  "pointer-fine:transition pointer-fine:duration-100 pointer-fine:active:translate-y-px",
].join(" ");

/** A button's look, for a link. */
export function buttonClass(variant: ButtonVariant = "secondary"): string {
  return clsx(SHAPE, "px-4 py-1", VARIANTS[variant]);
}

interface ButtonProps extends ComponentProps<"button"> {
  readonly variant?: ButtonVariant;
  readonly icon?: IconName;
}

export function Button({ variant, icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={clsx(buttonClass(variant), className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({
  variant = "quiet",
  icon,
  label,
  className,
  ...rest
}: IconButtonProps): ReactNode {
  const classes = clsx(SHAPE, "shrink-0", VARIANTS[variant], className);
  return (
    <button type="button" aria-label={label} title={label} className={classes} {...rest}>
      <Icon name={icon} className="size-5.5" />
    </button>
  );
}
