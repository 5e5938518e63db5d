import { MANIFESTS } from "@parlour/games-ui";
import { Button, listOf, Prompt, useLocale } from "@parlour/ui";
import type { ReactNode } from "react";
import { line } from "../line/line";
import { useErrand } from "../site/errand";
import { NameForm } from "../site/NameForm";
import type { Table } from "../table/feed";
import { useRequests } from "../table/requests";
import { hasNoFreeSeat, ownSeat } from "../table/standing";
import { useWaitingText } from "./messages";

/** What the table is waiting for, in one line. */
export function useWaitingFor({ view }: Table): { text: string; isReady: boolean } {
  const t = useWaitingText();
  const locale = useLocale();
  const lacking = MANIFESTS[view.game].seats.min - view.seats.length;
  const reserved = view.seats.filter((seat) => seat.reserved).map(({ name }) => name);
  if (reserved.length > 0) {
    return { text: t("next.reserved", { names: listOf(locale, reserved) }), isReady: false };
  }
  if (lacking > 0) return { text: t("next.lacking", { count: lacking }), isReady: false };
  return { text: t(view.youHost ? "next.ready" : "next.host"), isReady: true };
}

/** The one thing that this visitor can do to bring the game nearer. */
export function NextStep({ table }: { readonly table: Table }): ReactNode {
  const t = useWaitingText();
  const { id, view } = table;
  const { text, isReady } = useWaitingFor(table);
  const { busy, ask } = useRequests(id);
  const errand = useErrand();
  const own = ownSeat(view);
  const isFull = hasNoFreeSeat(view);
  const sit = (): Promise<unknown> => line.insist((api) => api.table.sit.mutate({ table: id }));

  if (own?.reserved) {
    const accept = (
      <Button data-guarded variant="primary" icon="check" onClick={() => errand.run("accept", sit)}>
        {t("accept")}
      </Button>
    );
    return (
      <Prompt yours actions={accept}>
        {t("next.yourPlace")}
      </Prompt>
    );
  }
  const start = view.youHost && (
    <Button
      data-guarded
      variant="primary"
      icon={busy ? "clock" : "play"}
      disabled={!isReady}
      className="upright:px-3 upright:[&_svg]:hidden"
      onClick={() => ask("start")}
    >
      {t("start")}
    </Button>
  );
  return (
    <>
      {!own && !isFull && (
        <div className="paper rounded-xl border border-brass-light p-4 shadow-glow">
          <h2 className="mb-2 font-display text-xl font-semibold">{t("next.join")}</h2>
          <NameForm verb={t("sit")} onNamed={sit} />
        </div>
      )}
      {(own ?? (view.youHost || isFull)) && (
        <Prompt yours={view.youHost && isReady} actions={start}>
          {own || view.youHost ? text : t("next.full")}
        </Prompt>
      )}
    </>
  );
}
