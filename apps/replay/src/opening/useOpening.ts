import { useEffect, useState, useSyncExternalStore } from "react";
import { addressIn } from "../viewer/address";
import { openReplay, type Failure, type Replay, type Source } from "./open";

export interface Opening {
  /** Stays while another file is opened, and if that one is refused. */
  readonly replay: Replay | undefined;
  /** Counts the replays opened so far. */
  readonly serial: number;
  readonly isBusy: boolean;
  readonly failed: { readonly source: Source; readonly failure: Failure } | undefined;
  readonly open: (source: Source) => void;
  readonly dismiss: () => void;
}

let linked: Source | null | undefined;

/** What the page's address named when it loaded: a game, or `null` for none. */
function linkedSource(): Source | null {
  if (linked === undefined) linked = addressIn(location) ?? null;
  return linked;
}

const neverChanges = () => () => undefined;

/** Opens the table in the address, and then whatever the visitor chooses. The last choice wins. */
export function useOpening(): Opening {
  const fromAddress = useSyncExternalStore(neverChanges, linkedSource, () => undefined);
  const [chosen, setChosen] = useState<Source | null>();
  const [opened, setOpened] = useState<{ replay?: Replay; serial: number }>({ serial: 0 });
  const [failed, setFailed] = useState<Opening["failed"]>();
  const source = chosen === undefined ? fromAddress : chosen;

  useEffect(() => {
    if (!source) return;
    const job = new AbortController();
    void openReplay(source, job.signal).then((result) => {
      if (job.signal.aborted) return;
      if ("record" in result) setOpened(({ serial }) => ({ replay: result, serial: serial + 1 }));
      else setFailed({ source, failure: result });
    });
    return () => job.abort();
  }, [source]);

  return {
    replay: opened.replay,
    serial: opened.serial,
    isBusy:
      source === undefined ||
      (source !== null && source !== opened.replay?.source && source !== failed?.source),
    failed: failed?.source === source ? failed : undefined,
    open: (next) => setChosen({ ...next }),
    dismiss: () => setChosen(null),
  };
}
