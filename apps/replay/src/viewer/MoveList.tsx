import { Button, Icon, Log, type Moment, type Narrator } from "@parlour/ui";
import type { ReactNode } from "react";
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
  return (
    <>
      <div className="min-h-0 flex-1">
        <Log moment={moment} narrate={narrate} until={horizon} onSeek={seek} label={t("moves")} />
      </div>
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
