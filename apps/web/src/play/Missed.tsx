import { seenUpTo, type Table } from "@parlour/client";
import { isSlow } from "@parlour/table";
import { Button, Dialog, IconButton, type Moment, type Narrator } from "@parlour/ui";
import { useEffect, useState, type ReactNode } from "react";
import { Banner } from "../site/Banner";
import { useIsVisible } from "../site/tab";
import { TableMemory } from "../table/memory";
import { usePlayText } from "./messages";

/** How many of a table's events this browser has shown. */
const SEEN = new TableMemory<number>("tables.seen");
/** A player who brings a quick game to a new device has been watching its last minutes. */
const FOLLOWING_MS = 120_000;

interface Gap {
  readonly from: number;
  readonly to: number;
}

/** How many events the viewer has seen, in any tab or on any device. */
function seenAnywhere(table: Table): number {
  const { id, view, events, entries, clock } = table;
  const proven = seenUpTo(table);
  const here = SEEN.read(id);
  if (here !== undefined) return Math.min(events.length, Math.max(here, proven));
  if (view.you === null) return events.length;
  const next = entries.filter(({ kind }) => kind === "game")[proven];
  const isFollowing = !isSlow(view) && next && clock.now() - Date.parse(next.at) < FOLLOWING_MS;
  return isFollowing ? events.length : proven;
}

/** The events that came while the page was closed, hidden or cut off, and how to forget them. */
export function useMissed(table: Table): [Gap | undefined, () => void] {
  const isVisible = useIsVisible();
  const count = table.events.length;
  const [{ seen, gap, wasHidden }, setState] = useState(() => ({
    seen: seenAnywhere(table),
    gap: undefined as Gap | undefined,
    wasHidden: true,
  }));
  if (!isVisible && !wasHidden) setState({ seen, gap, wasHidden: true });
  if (isVisible && (wasHidden || count > seen)) {
    const from = wasHidden || !table.isLive ? Math.max(seen, seenAnywhere(table)) : count;
    // A second break adds to what is still unread, unless the viewer has seen something since.
    const missed = from < count && { from: gap?.to === from ? gap.from : from, to: count };
    setState({ seen: count, gap: missed || gap, wasHidden: false });
  }

  useEffect(() => {
    if (isVisible) SEEN.write(table.id, seen);
  }, [table.id, seen, isVisible]);
  return [gap, () => setState((state) => (state.gap ? { ...state, gap: undefined } : state))];
}

interface MissedProps {
  readonly gap: Gap;
  readonly moment: Moment;
  readonly narrate: Narrator;
  readonly onClose: () => void;
}

export function Missed({ gap, moment, narrate, onClose }: MissedProps): ReactNode {
  const t = usePlayText();
  const [isOpen, setOpen] = useState(false);
  const lines = moment.events
    .slice(gap.from, Math.min(gap.to, moment.states.length - 1))
    .flatMap((_event, offset) => narrate(moment, gap.from + offset) ?? []);
  if (lines.length === 0) return null;
  const actions = (
    <>
      <Button onClick={() => setOpen(true)}>{t("missed.show")}</Button>
      <IconButton icon="close" label={t("missed.dismiss")} onClick={onClose} />
    </>
  );
  return (
    <>
      <Banner icon="list" actions={actions}>
        {t("missed.count", { count: lines.length })}
      </Banner>
      <Dialog open={isOpen} onClose={onClose} title={t("missed.title")}>
        <ol className="space-y-2 leading-snug wrap-anywhere">
          {lines.map((text, index) => (
            <li key={index}>{text}</li>
          ))}
        </ol>
      </Dialog>
    </>
  );
}
