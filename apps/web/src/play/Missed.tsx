import type { Table } from "@parlour/client";
import {
  Button,
  Dialog,
  IconButton,
  readPreference,
  writePreference,
  type Moment,
  type Narrator,
} from "@parlour/ui";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Banner } from "../site/Banner";
import { useIsVisible } from "../site/tab";
import { usePlayText } from "./messages";

/** "TABLE COUNT": how many events had been seen at the table that this browser left last. */
const LAST_SEEN = "seen";

interface Gap {
  readonly from: number;
  readonly to: number;
}

function seenBefore({ id, events }: Table): number {
  const [table, count] = readPreference(LAST_SEEN, "").split(" ");
  return table === id ? Math.min(Number(count), events.length) : events.length;
}

/** The events that came while the page was closed, hidden or cut off, and how to forget them. */
export function useMissed(table: Table): [Gap | undefined, () => void] {
  const isVisible = useIsVisible();
  const count = table.events.length;
  const [{ seen, gap, wasHidden }, setState] = useState(() => ({
    seen: seenBefore(table),
    gap: undefined as Gap | undefined,
    wasHidden: true,
  }));
  if (!isVisible && !wasHidden) setState({ seen, gap, wasHidden: true });
  if (isVisible && (wasHidden || count > seen)) {
    const isMissed = count > seen && (wasHidden || !table.isLive);
    setState({ seen: count, gap: isMissed ? { from: seen, to: count } : gap, wasHidden: false });
  }

  const remember = useEffectEvent(() => writePreference(LAST_SEEN, `${table.id} ${seen}`));
  useEffect(() => {
    const listener = (): void => remember();
    document.addEventListener("visibilitychange", listener);
    addEventListener("pagehide", listener);
    return () => {
      document.removeEventListener("visibilitychange", listener);
      removeEventListener("pagehide", listener);
    };
  }, []);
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
