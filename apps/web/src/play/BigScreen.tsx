import type { Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import type { ReactNode } from "react";
import { useOutsideLink } from "../site/addresses";
import { useSiteText } from "../site/messages";
import { QrCode } from "../site/QrCode";
import { usePlayText } from "./messages";

/** On a television: the way to the table, for whoever has a phone. */
export function BigScreenInvitation({ table }: { readonly table: Table }): ReactNode {
  const t = usePlayText();
  const site = useSiteText();
  const wordsOf = useGameWords();
  const link = useOutsideLink(`/t/${table.id}`);
  const { watching } = table.presence;
  return (
    <div className="flex shrink-0 items-center gap-3 phone:justify-center">
      <QrCode link={link} className="w-20 tv:w-43" />
      <div className="w-40 tv:w-52">
        <h1 className="font-display text-2xl font-bold text-accent tv:text-4xl">
          {wordsOf(table.view.game).title}
        </h1>
        <p className="mt-1 leading-tight tv:text-sm">{t("scan")}</p>
        {watching > 1 && <p className="mt-1 text-muted">{site("watching", { count: watching })}</p>}
      </div>
    </div>
  );
}
