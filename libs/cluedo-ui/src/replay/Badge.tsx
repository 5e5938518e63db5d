import { Icon } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";

const BADGES = {
  certain: { icon: "hint", look: "rounded-full bg-ivory text-ink" },
  right: { icon: "crown", look: "brass rounded-sm" },
  wrong: { icon: "close", look: "rounded-sm bg-oxblood-light text-ivory" },
} as const;

type BadgeKind = keyof typeof BADGES;

/** Marks the moment of certainty, or an accusation. */
export function Badge({
  kind,
  ring,
}: {
  readonly kind: BadgeKind;
  readonly ring?: string;
}): ReactNode {
  const { icon, look } = BADGES[kind];
  return (
    <span
      className={clsx("grid size-4.5 shrink-0 place-items-center", look)}
      style={{ boxShadow: ring && `0 0 0 2px ${ring}` }}
    >
      <Icon name={icon} className="size-3.5 stroke-[2.4]" />
    </span>
  );
}
