import { buttonClass, Icon, type IconName } from "@parlour/ui";
import type { ReactNode } from "react";
import { useHomeText } from "./messages";

const DOORS = [
  ["case", "search"],
  ["notebook", "edit"],
] as const satisfies readonly (readonly [string, IconName])[];

/** The pages that are no table. */
export function Doors(): ReactNode {
  const t = useHomeText();
  return (
    <nav
      aria-label={t("doors.label")}
      className="mt-3 flex flex-wrap justify-center gap-x-2 text-sm wide:mt-5"
    >
      {DOORS.map(([page, icon]) => (
        <a key={page} href={`/${page}`} className={buttonClass("quiet")}>
          <Icon name={icon} />
          {t(`doors.${page}`)}
        </a>
      ))}
    </nav>
  );
}
