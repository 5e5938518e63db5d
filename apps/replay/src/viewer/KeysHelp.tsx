import type { GameReplay } from "@parlour/ui";
import { Fragment, type ReactNode } from "react";
import { useText } from "../messages";
import { MarksLegend } from "./Scrubber";

export function KeysHelp({ game }: { readonly game: GameReplay }): ReactNode {
  const t = useText();
  const rows = [
    { keys: [t("keys.space")], does: t("keys.play") },
    { keys: ["←", "→"], does: t("keys.event") },
    { keys: ["↑", "↓"], does: t("keys.turn") },
    { keys: ["Home", "End"], does: t("keys.ends") },
  ];
  return (
    <>
      <dl className="grid grid-cols-[auto_1fr] items-center gap-x-4 gap-y-2">
        {rows.map(({ keys, does }) => (
          <Fragment key={does}>
            <dt className="flex gap-1">
              {keys.map((key) => (
                <kbd key={key} className="rounded-md border border-b-2 bg-raised px-2 font-sans">
                  {key}
                </kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
      <h3 className="eyebrow mt-5 mb-2">{t("keys.marks")}</h3>
      <MarksLegend game={game} />
      <h3 className="eyebrow mt-5 mb-2">{t("phases.title")}</h3>
      <p>{t("phases.key")}</p>
    </>
  );
}
