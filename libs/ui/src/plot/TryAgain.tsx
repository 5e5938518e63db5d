import type { Seat } from "@parlour/engine";
import { createContext, use, type ReactNode } from "react";
import { Button } from "../controls/Button";
import { useKitText } from "../messages";

/** The moment before a decision, and whose it was. */
export interface Chance {
  readonly at: number;
  readonly seat: Seat;
}

/** Around a review: the viewer's way to play on from a moment. */
export const OnTryAgain = createContext<(chance: Chance) => void>(() => undefined);

export function TryAgain({
  at,
  seat,
  className,
}: Chance & { readonly className?: string }): ReactNode {
  const t = useKitText();
  const tryAgain = use(OnTryAgain);
  return (
    <Button
      variant="quiet"
      icon="branch"
      className={className}
      onClick={() => tryAgain({ at, seat })}
    >
      {t("plot.tryAgain")}
    </Button>
  );
}
