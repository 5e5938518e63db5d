import { happeningsOf, type Happening, type Table } from "@parlour/client";
import type { LogNote } from "@parlour/ui";
import { useMemo } from "react";
import { usePlayText } from "./messages";

/** The log's lines about the table: that it is rated, pauses, stand-ins, nudges and changes of host. */
export function useLogNotes({ entries, view: { seats, rated } }: Table): LogNote[] {
  const t = usePlayText();
  const happenings = useMemo(() => happeningsOf(entries), [entries]);
  const nameOf = (seat: string | null): string =>
    seats.find(({ id }) => id === seat)?.name ?? t("log.host");
  const textOf = (event: Happening["event"]): string => {
    switch (event.type) {
      case "paused":
      case "resumed":
        return t(`log.${event.type}`);
      case "abandoned":
        return t(`abandoned.${event.cause}`);
      case "stoodIn":
        return t(`log.stoodIn.${event.cause}`, { name: nameOf(event.seat) });
      case "nudged":
        return t("log.nudged", { name: nameOf(event.seat), by: nameOf(event.by) });
      default:
        return t(`log.${event.type}`, { name: nameOf(event.seat) });
    }
  };
  const notes = happenings.map(({ seq, at, event }) => ({ id: seq, at, text: textOf(event) }));
  return rated ? [{ id: 1, at: 1, text: t("rated.note") }, ...notes] : notes;
}
