import { Logo } from "@parlour/ui/art";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useText } from "./messages";

interface SiteHeaderProps {
  readonly className?: string;
  readonly children: ReactNode;
}

export function SiteHeader({ className, children }: SiteHeaderProps): ReactNode {
  const t = useText();
  return (
    <header
      className={clsx(
        "flex shrink-0 items-center gap-1 px-1 upright:py-0.5 wide:gap-2 wide:px-3 wide:py-1.5",
        className,
      )}
    >
      <a
        href="/"
        aria-label={t("homeLink")}
        className="flex min-h-touch min-w-touch shrink-0 items-center justify-center gap-2 rounded-lg font-display text-xl font-semibold text-accent"
      >
        <Logo className="size-8" />
        <span className="phone:hidden">{t("parlour")}</span>
      </a>
      {children}
    </header>
  );
}
