import { usePending, useTableRequest, wasUnseated, type Table } from "@parlour/client";
import { MANIFESTS } from "@parlour/games-ui";
import { ownSeat } from "@parlour/table";
import { Button, listOf, Prompt, useLocale } from "@parlour/ui";
import type { ReactNode } from "react";
import { Banner } from "../site/Banner";
import { NameForm } from "../site/NameForm";
import { useSend } from "../table/requests";
import { useWaitingText } from "./messages";
import { hasNoFreeSeat } from "./Seats";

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

/** For those at the table: what it is waiting for, and the host's button that starts it. */
export function StartPrompt({ table }: { readonly table: Table }): ReactNode {
  const t = useWaitingText();
  const { view } = table;
  const { text, isReady } = useWaitingFor(table);
  const send = useSend();
  const isStarting = usePending("start").length > 0;
  const start = view.youHost && (
    <Button
      data-guarded
      variant="primary"
      icon={isStarting ? "clock" : "play"}
      disabled={!isReady}
      className="upright:px-3 upright:[&_svg]:hidden"
      onClick={() => send({ type: "start" })}
    >
      {t("start")}
    </Button>
  );
  return (
    <Prompt yours={view.youHost && isReady} actions={start}>
      {text}
    </Prompt>
  );
}

/** The one thing that this visitor can do to bring the game nearer. */
export function NextStep({ table }: { readonly table: Table }): ReactNode {
  const t = useWaitingText();
  const { view } = table;
  const send = useSend();
  const ask = useTableRequest();
  const own = ownSeat(view);
  const isFull = hasNoFreeSeat(view);

  if (view.youBarred) return <Prompt>{t("next.barred")}</Prompt>;
  if (own?.reserved) {
    const accept = (
      <Button data-guarded variant="primary" icon="check" onClick={() => send({ type: "sit" })}>
        {t("accept")}
      </Button>
    );
    return (
      <Prompt yours actions={accept}>
        {t("next.yourPlace")}
      </Prompt>
    );
  }
  return (
    <>
      {wasUnseated(table) && <Banner icon="leave">{t("next.unseated")}</Banner>}
      {!own && !isFull && (
        <div className="paper rounded-xl border border-brass-light p-4 shadow-glow">
          <h2 className="mb-2 font-display text-xl font-semibold">{t("next.join")}</h2>
          <NameForm verb={t("sit")} onNamed={() => ask({ type: "sit" })} />
        </div>
      )}
      {(own ?? view.youHost) ? (
        <StartPrompt table={table} />
      ) : (
        isFull && <Prompt>{t("next.full")}</Prompt>
      )}
    </>
  );
}
