// What the page's three lists share.

import { reasonOf } from "@parlour/client";
import { Button, buttonClass, Icon, Notice, useKitText, useLocale } from "@parlour/ui";
import type { ReactNode } from "react";
import { useExplanation } from "../site/refusals";
import { useOperatorText } from "./messages";

interface NotLoadedProps {
  readonly query: { readonly error: Error | null; readonly refetch: () => unknown };
}

/** Stands for a list that is still loading, or that could not be loaded. */
export function NotLoaded({ query: { error, refetch } }: NotLoadedProps): ReactNode {
  const t = useOperatorText();
  const kit = useKitText();
  const explain = useExplanation();
  if (!error) return <Notice kind="loading" title={kit("loading")} />;
  const retry = (
    <Button variant="primary" icon="repeat" onClick={() => refetch()}>
      {t("retry")}
    </Button>
  );
  const kind = reasonOf(error) === "no-answer" ? "offline" : "error";
  return (
    <Notice kind={kind} title={t("notLoaded")} actions={retry}>
      {explain(error)}
    </Notice>
  );
}

export function ButtonRow({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-1.5 text-sm *:px-2.5 sm:flex sm:flex-wrap">{children}</div>
  );
}

/** In a new tab, so that this one keeps its place. */
export function TableLink({ table }: { readonly table: string }): ReactNode {
  const t = useOperatorText();
  return (
    <a
      data-guarded
      data-meaning={table}
      href={`/t/${table}`}
      target="_blank"
      className={buttonClass("quiet")}
    >
      <Icon name="link" />
      {t("table.open")}
    </a>
  );
}

/** Gives the function that writes an ISO time as a local day and hour. */
export function useTimeText(): (time: string) => string {
  const locale = useLocale();
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return (time) => new Date(time).toLocaleString(locale === "en" ? "en-GB" : locale, style);
}
