// The pieces that your page and the leaderboard are built from.
import { useConnectionStatus } from "@parlour/client";
import { Icon, Notice, useKitText, type IconName } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useExplanation } from "../site/refusals";
import { useMeText } from "./messages";

interface CardProps {
  readonly title: string;
  /** Beside the title. */
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Card({ title, aside, className = "panel", children }: CardProps): ReactNode {
  return (
    <section
      aria-label={title}
      className={clsx("flex min-w-0 flex-col rounded-xl p-4 shadow-piece wide:p-5", className)}
    >
      <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="eyebrow">{title}</h2>
        {aside && <p className="text-xs text-muted">{aside}</p>}
      </div>
      {children}
    </section>
  );
}

interface DiamondProps {
  readonly isBrass?: boolean;
  readonly className: string;
  readonly children: ReactNode;
}

/** A sign on a square that stands on its corner. What it says must also be in words. */
export function Diamond({ isBrass, className, children }: DiamondProps): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(
        "grid shrink-0 rotate-45 place-items-center border",
        isBrass ? "brass border-brass-light" : "border-accent/45 text-muted",
        className,
      )}
    >
      <span className="-rotate-45 font-display leading-none font-bold lining-nums">{children}</span>
    </span>
  );
}

/** In a card that has nothing to show yet. */
export function Blank({
  icon,
  children,
}: {
  readonly icon: IconName;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center gap-3 py-3 text-center text-sm text-pretty text-muted">
      <Icon name={icon} className="size-8 text-accent/70" />
      {children}
    </div>
  );
}

/** In place of an answer that has not come. The page goes on asking by itself. */
export function Awaited({ failure }: { readonly failure?: Error | null }): ReactNode {
  const t = useMeText();
  const kit = useKitText();
  const explain = useExplanation();
  if (useConnectionStatus() === "offline") {
    return (
      <Notice kind="offline" title={t("offline.title")}>
        {t("offline.about")}
      </Notice>
    );
  }
  if (!failure) return <Notice kind="loading" title={kit("loading")} />;
  return (
    <Notice kind="error" title={t("failed")}>
      {explain(failure)}
    </Notice>
  );
}

/** What a game did to a rating. */
export function Change({ by }: { readonly by: number }): ReactNode {
  const sign = by > 0 ? "+" : by < 0 ? "−" : "±";
  return (
    <b
      className={clsx("font-semibold tabular-nums", by > 0 && "text-good", by < 0 && "text-alarm")}
    >
      {sign}
      {Math.abs(by)}
    </b>
  );
}

interface RatingNumberProps {
  readonly rating: number;
  readonly provisional: boolean;
}

/** A provisional rating has a question mark, as in chess. */
export function RatingNumber({ rating, provisional }: RatingNumberProps): ReactNode {
  const t = useMeText();
  return (
    <>
      {rating}
      {provisional && (
        <span
          role="img"
          aria-label={t("rating.provisional")}
          title={t("rating.provisional")}
          className="text-muted"
        >
          ?
        </span>
      )}
    </>
  );
}
