import {
  isRoom,
  SUSPECTS,
  WEAPONS,
  type CluedoContext,
  type CluedoEvent,
  type Room,
  type Suspect,
  type Weapon,
} from "@parlour/cluedo";
import { memo, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from "react";
import { CELL, ROOM_LAYOUT } from "../art/layout";
import { Pawn } from "../art/Pawn";
import { WeaponToken } from "../art/WeaponPicture";
import { CARRY_MS, STEP_MS } from "../timing";
import { footsteps, HEIGHT, spotOn, spotsOf, WIDTH, type Piece, type Spot } from "./geometry";

/** The spots that a piece passes on the way to its own, the first being where it was. */
interface Journey {
  readonly via: readonly Spot[];
  readonly milliseconds: number;
}

/** An event that should be seen happening, and the position before it. */
export interface AnimatedEvent {
  readonly event: CluedoEvent;
  readonly before: CluedoContext;
}

function transformOf({ x, y, size }: Spot): string {
  return `translate(${(x / CELL - 0.5) * 100}%, ${(y / CELL - 0.5) * 100}%) scale(${size / CELL})`;
}

function trapdoor(room: Room): Spot[] {
  const { passage } = ROOM_LAYOUT[room];
  return passage
    ? [
        { ...passage, size: CELL },
        { ...passage, size: 0 },
      ]
    : [];
}

function journeyOf(piece: Piece, to: Spot, { event, before }: AnimatedEvent): Journey {
  const from = spotsOf(before).get(piece) ?? { x: WIDTH / 2, y: HEIGHT / 2, size: 0 };
  const mover = before.suspects[before.turn];
  if (piece === mover && event.type === "moved") {
    const via = [from, ...footsteps(before.pawns[mover], event.path).map(spotOn)];
    return { via, milliseconds: event.path.length * STEP_MS + 150 };
  }
  if (piece === mover && event.type === "tookPassage") {
    const left = before.pawns[mover];
    const via = [from, ...(isRoom(left) ? trapdoor(left) : []), ...trapdoor(event.to).reverse()];
    return { via, milliseconds: CARRY_MS };
  }
  const isCarried = Math.hypot(to.x - from.x, to.y - from.y) > 3 * CELL;
  const aloft = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - CELL, size: 2.2 * CELL };
  return { via: isCarried ? [from, aloft] : [from], milliseconds: CARRY_MS };
}

interface StandingProps {
  readonly piece: Piece;
  readonly spot: Spot;
  readonly animated: AnimatedEvent | undefined;
  readonly children: ReactNode;
}

function Standing({ piece, spot, animated, children }: StandingProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const transform = transformOf(spot);
  const travel = useEffectEvent(() => {
    if (!animated) return undefined;
    const { via, milliseconds } = journeyOf(piece, spot, animated);
    const frames = [...via, spot].map((each) => ({ transform: transformOf(each) }));
    return ref.current?.animate(frames, {
      duration: milliseconds,
      easing: "cubic-bezier(.3,0,.6,1)",
    });
  });
  useLayoutEffect(() => {
    const animation = travel();
    return () => animation?.cancel();
  }, [transform]);
  return (
    <div
      ref={ref}
      data-piece={piece}
      style={{ transform, width: `${(100 * CELL) / WIDTH}%`, zIndex: Math.round(spot.y) }}
      className="absolute top-0 left-0 aspect-square"
    >
      {children}
    </div>
  );
}

const PawnPiece = memo(function PawnPiece({ suspect }: { readonly suspect: Suspect }) {
  return <Pawn suspect={suspect} className="relative size-full" />;
});

const WeaponPiece = memo(function WeaponPiece({ weapon }: { readonly weapon: Weapon }) {
  return <WeaponToken weapon={weapon} className="size-full scale-90" />;
});

interface PiecesProps {
  readonly context: CluedoContext;
  readonly animated: AnimatedEvent | undefined;
}

export const Pieces = memo(function Pieces({ context, animated }: PiecesProps) {
  const spots = spotsOf(context);
  const stand = (piece: Piece, picture: ReactNode): ReactNode => {
    const spot = spots.get(piece);
    return (
      spot && (
        <Standing key={piece} piece={piece} spot={spot} animated={animated}>
          {picture}
        </Standing>
      )
    );
  };
  return (
    <div className="pointer-events-none absolute inset-0 isolate">
      {WEAPONS.map((weapon) => stand(weapon, <WeaponPiece weapon={weapon} />))}
      {SUSPECTS.map((suspect) =>
        stand(
          suspect,
          <>
            {suspect === context.suspects[context.turn] && (
              <span className="absolute -inset-[12%] rounded-full border-3 border-brass-light bg-house-950/55 shadow-glow" />
            )}
            <PawnPiece suspect={suspect} />
          </>,
        ),
      )}
    </div>
  );
});
