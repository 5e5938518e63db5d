import { Button } from "@parlour/ui";
import type { ComponentProps, ReactNode } from "react";

/** A spectator's one button in the table's header. Its word gives way where there is no room. */
export function HeaderButton({ children, ...button }: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button
      variant="quiet"
      className="text-sm aria-pressed:border-accent/45 aria-pressed:bg-raised phone:gap-1 phone:px-1.5"
      {...button}
    >
      <span className="truncate max-[359px]:sr-only sideways:sr-only">{children}</span>
    </Button>
  );
}
