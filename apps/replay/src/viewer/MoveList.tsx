import { Button, Icon, Log, type Moment, type Narrator } from "@parlour/ui";
import { useDeferredValue, useMemo, type ReactNode } from "react";
import { useText } from "../messages";
import type { Playback } from "./usePlayback";

interface MoveListProps {
  readonly moment: Moment;
  readonly narrate: Narrator;
  readonly playback: Playback;
}

/** The moves as far as they have been reached. The rest wait to be asked for. */
export function MoveList({ moment, narrate, playback }: MoveListProps): ReactNode {
  const t = useText();
  const { horizon, end, seek, lookAhead } = playback;
  const { events, states, viewer, seats } = moment;
  // After a jump the table is drawn first, and a drag never waits for sentences that it has passed.
  const at = useDeferredValue(moment.at);
  const until = useDeferredValue(horizon);
  const log = useMemo(
    () => (
      <Log
        moment={{ events, states, viewer, seats, at }}
        narrate={narrate}
        until={until}
        onSeek={seek}
        label={t("moves")}
      />
    ),
    [events, states, viewer, seats, at, narrate, until, seek, t],
  );
  return (
    <>
      <div className="min-h-0 flex-1 contain-strict">{log}</div>
      {horizon < end && (
        <Button
          variant="quiet"
          onClick={() => lookAhead(true)}
          className="shrink-0 rounded-none! border-t-line! text-sm -outline-offset-2"
        >
          <Icon name="eye" />
          {t("ahead.show")}
        </Button>
      )}
    </>
  );
}
