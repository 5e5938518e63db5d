import { TableProvider, turnOf, useTable } from "@parlour/client";
import { isOver, ownSeat, type SeatId } from "@parlour/table";
import { Button, IconButton, say } from "@parlour/ui";
import { useEffect, useLayoutEffect, useState, type ReactNode } from "react";
import { useScenePlayback } from "../play/GameScreen";
import { Banner } from "../site/Banner";
import { loadRules } from "../table/rules";
import { Curtain } from "./Curtain";
import { hasHadTheirGo } from "./holding";
import { LocalScreen, type LocalTableProps } from "./LocalPlay";
import { useLocalText } from "./messages";

/**
 * A game for several people. The page follows what they all may see. One person's own entries are
 * asked for only when they lift the curtain, and go with their provider when it falls.
 */
export function PassedAround(props: LocalTableProps): ReactNode {
  const [holder, setHolder] = useState<{ seat: SeatId; isShown: boolean }>();
  return (
    <>
      {!holder?.isShown && (
        <Curtained {...props} onLift={(seat) => setHolder({ seat, isShown: false })} />
      )}
      {holder && (
        <TableProvider
          key={holder.seat}
          connection={props.game.seenBy(holder.seat)}
          loadRules={loadRules}
        >
          <Lifting
            {...props}
            isShown={holder.isShown}
            onReady={() => setHolder({ ...holder, isShown: true })}
            onDrop={() => setHolder(undefined)}
          />
        </TableProvider>
      )}
    </>
  );
}

interface CurtainedProps extends LocalTableProps {
  readonly onLift: (seat: SeatId) => void;
}

function Curtained({ onLift, ...props }: CurtainedProps): ReactNode {
  const { table, ui } = props;
  const playback = useScenePlayback(table, ui);
  const curtain = !isOver(table.view) && <Curtain table={table} onLift={onLift} />;
  return <LocalScreen {...props} playback={playback} controls={curtain} isCurtained />;
}

interface HeldProps extends LocalTableProps {
  readonly onDrop: () => void;
}

interface LiftingProps extends HeldProps {
  readonly isShown: boolean;
  readonly onReady: () => void;
}

/** The shared table stays on show until this person's has come. */
function Lifting({ isShown, onReady, ...props }: LiftingProps): ReactNode {
  const table = useTable();
  useLayoutEffect(() => {
    if (table && !isShown) onReady();
  });
  return table && isShown && <Held {...props} table={table} />;
}

function Held({ onDrop, ...props }: HeldProps): ReactNode {
  const { table, ui } = props;
  const t = useLocalText();
  const playback = useScenePlayback(table, ui);
  const { isAwaited, isOut } = turnOf(table);
  const [wasOut] = useState(isOut);
  const [isLooking, setLooking] = useState(!isAwaited);
  // Someone who is only looking, or has just gone out and been shown why, takes their own time.
  const isUnhurried = isLooking || isOut !== wasOut;
  const isDone = !isUnhurried && hasHadTheirGo(table, playback);
  useLayoutEffect(() => {
    if (isDone) onDrop();
  });
  // The message line lies outside the scene, and may name a card.
  useEffect(() => () => say(""), []);

  const isOn = !isOver(table.view);
  const hide = (
    <Button data-guarded icon="eyeOff" onClick={onDrop}>
      {t("curtain.drop")}
    </Button>
  );
  return (
    <LocalScreen
      {...props}
      playback={playback}
      onMove={() => setLooking(false)}
      tools={isOn && <IconButton icon="eyeOff" label={t("curtain.hide")} onClick={onDrop} />}
      banner={
        isOn &&
        isUnhurried &&
        !isAwaited && (
          <Banner icon="eye" actions={hide}>
            {t("curtain.lifted", { name: ownSeat(table.view)?.name ?? "" })}
          </Banner>
        )
      }
    />
  );
}
