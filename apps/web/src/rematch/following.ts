import { remoteTable, repliesOf, seatPairs, useClient, useRematch } from "@parlour/client";
import { wasUnseated, type Rematch, type Table } from "@parlour/client";
import { listOf, useLocale } from "@parlour/ui";
import { useEffect } from "react";
import { carryMutes, useMutes } from "../people/person";
import { useRematchText } from "./messages";

/** Follows the offer from the old table, and takes the page along when the new game begins. */
export function useFollowedRematch(table: Table, tv: boolean): Rematch {
  const client = useClient();
  const rematch = useRematch(table, (id) => remoteTable(client, id));
  const { next, isTimeToGo } = rematch;
  const mutes = useMutes(table.id);
  const isOnItsWay = rematch.isOpen || isTimeToGo;
  useEffect(() => {
    if (next && isOnItsWay) carryMutes(table.id, next.id, seatPairs(next));
  }, [table.id, next, isOnItsWay, mutes]);

  const begun = next?.events.length ? next.id : undefined;
  useEffect(() => {
    if (begun && tv) location.replace(`/t/${begun}?tv`);
    else if (begun && isTimeToGo) location.assign(`/t/${begun}`);
  }, [begun, tv, isTimeToGo]);
  return rematch;
}

/** What an open offer waits for. It is for the prompt, which neither the chat nor a tab covers. */
export function useOfferLine({ phase, next, isOpen }: Rematch): string | undefined {
  const t = useRematchText();
  const locale = useLocale();
  if (!next || !isOpen) return undefined;
  if (phase === "offered") return t("now.offered");
  if (wasUnseated(next)) return t("now.removed");
  if (phase === "declined") return t("now.declined");
  const awaited = repliesOf(next).filter(({ answer }) => answer === "awaited");
  if (awaited.length === 0) return t(next.view.youHost ? "now.yours" : "now.host");
  const names = awaited.map(({ name }) => name);
  return t("now.awaited", { names: listOf(locale, names) });
}
