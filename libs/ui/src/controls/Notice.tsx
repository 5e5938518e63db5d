import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon, type IconName } from "./Icon";

const ICONS = {
  empty: "info",
  done: "check",
  loading: "clock",
  offline: "offline",
  missing: "search",
  error: "alert",
} as const satisfies Record<string, IconName>;

interface NoticeProps {
  readonly kind: keyof typeof ICONS;
  /** What happened. */
  readonly title: string;
  readonly children?: ReactNode;
  /** The next step. */
  readonly actions?: ReactNode;
  /** The notice is all that the page has, so its title is the page's heading. */
  readonly page?: boolean;
  readonly className?: string;
}

export function Notice({
  kind,
  title,
  children,
  actions,
  page,
  className,
}: NoticeProps): ReactNode {
  const Title = page ? "h1" : "p";
  return (
    <div
      role={kind === "error" ? "alert" : "status"}
      className={clsx(
        "m-auto flex max-w-md flex-col items-center gap-2 p-6 text-center sideways:max-w-xl sideways:py-2",
        className,
      )}
    >
      <span
        className={clsx(
          "mb-3 grid size-11 rotate-45 place-items-center border border-accent/60 text-accent outline outline-offset-3 outline-line sideways:hidden",
          kind === "loading" && "animate-breathe",
        )}
      >
        <Icon name={ICONS[kind]} className="size-6 -rotate-45" />
      </span>
      <Title
        className={clsx("font-display font-semibold text-balance", page ? "text-3xl" : "text-lg")}
      >
        {title}
      </Title>
      {children && <div className="text-pretty wrap-anywhere text-muted">{children}</div>}
      {actions && <div className="mt-2 flex flex-wrap justify-center gap-2 *:grow">{actions}</div>}
    </div>
  );
}
