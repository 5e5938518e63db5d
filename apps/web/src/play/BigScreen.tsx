import { useKitText } from "@parlour/ui";
import type { ReactNode } from "react";
import { useOutsideLink } from "../line/guest";
import { useSiteText } from "../site/messages";
import { QrCode } from "../site/QrCode";
import type { Table } from "../table/feed";
import { usePlayText } from "./messages";

/** On a television: the way to the table, for whoever has a phone. */
export function BigScreenInvitation({ table }: { readonly table: Table }): ReactNode {
  const t = usePlayText();
  const site = useSiteText();
  const kit = useKitText();
  const link = useOutsideLink(`/t/${table.id}`);
  const { watching } = table.presence;
  return (
    <div className="@container-size flex min-h-0 flex-1 items-center gap-4 p-3">
      <QrCode link={link} className="w-[min(100cqh,50cqw)]" />
      <div className="min-w-0">
        <h1 className="font-display text-3xl font-bold text-accent">
          {kit(`game.${table.view.game}`)}
        </h1>
        <p className="mt-1 text-xl leading-tight">{t("scan")}</p>
        {watching > 1 && <p className="mt-1 text-muted">{site("watching", { count: watching })}</p>}
      </div>
    </div>
  );
}
