import { Notice } from "@parlour/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ActionButton, useAsk } from "./Actions";
import { isLocalAddress } from "./addresses";
import { bansQuery, REFRESH_MS } from "./api";
import { NotLoaded, useTimeText } from "./lists";
import { useOperatorText } from "./messages";
import { OneFieldForm } from "./OneFieldForm";

export function Bans(): ReactNode {
  const t = useOperatorText();
  const ask = useAsk();
  return (
    <>
      <OneFieldForm
        label={t("bans.field")}
        verb={t("bans.ban")}
        onSubmit={(address) => ask({ action: { type: "banAddress", address }, target: address })}
      />
      <BansInForce />
    </>
  );
}

function BansInForce(): ReactNode {
  const t = useOperatorText();
  const timeText = useTimeText();
  const query = useQuery({ ...bansQuery, refetchInterval: REFRESH_MS });
  if (!query.data) return <NotLoaded query={query} />;
  if (query.data.length === 0) {
    return (
      <Notice kind="empty" title={t("bans.none")}>
        {t("bans.noneAbout")}
      </Notice>
    );
  }
  return (
    <ul className="flex flex-col gap-3">
      {query.data.map(({ kind, subject, name, until }) => {
        const who = <bdi>{kind === "address" ? subject : (name ?? t("bans.erased"))}</bdi>;
        return (
          <li
            key={`${kind} ${subject}`}
            className="panel flex flex-wrap items-center gap-2 p-3 text-sm shadow-piece wide:px-4"
          >
            <div className="min-w-0 flex-[1_1_9rem] overflow-hidden wrap-anywhere">
              <p className="eyebrow">{t(`bans.${kind}`)}</p>
              <p className="text-base font-semibold">{who}</p>
              <p className="text-muted">
                {until ? t("bans.until", { time: timeText(until) }) : t("bans.forGood")}
              </p>
            </div>
            <ActionButton action={{ type: "liftBan", kind, subject }} target={who} />
            {kind === "address" && isLocalAddress(subject) && (
              <p className="w-full leading-snug text-alarm">{t("bans.localAddress")}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
