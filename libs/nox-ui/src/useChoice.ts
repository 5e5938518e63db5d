import { itemAt, type Seat } from "@parlour/engine";
import type { Card, Nox, NoxCommand } from "@parlour/nox";
import type { SceneProps } from "@parlour/ui";
import { useState } from "react";

/** A row, and the top card to cover in it (`null`: a new stack). */
export interface Place {
  readonly row: Seat;
  readonly onto: Card | null;
}

/** The play that the viewer is putting together. */
export interface Choice {
  readonly canPlay: boolean;
  /** The picked card, and where in the hand it is. */
  readonly picked: { readonly card: Card; readonly index: number } | undefined;
  /** The play under the pointer or the focus, or on its way to the server. */
  readonly aimed: NoxCommand | undefined;
  readonly isSent: boolean;
  readonly playAt: (place: Place) => NoxCommand | undefined;
  readonly pick: (index: number | undefined) => void;
  readonly aim: (place: Place | undefined) => void;
  readonly send: (play: NoxCommand, from: DOMRect | undefined) => void;
  /** Where the card that is now landing left the viewer's fingers. */
  readonly released: DOMRect | undefined;
}

interface Draft {
  /** A draft holds for one moment only. */
  readonly at: number;
  readonly index: number;
  readonly place?: Place;
  readonly sent?: NoxCommand;
  readonly from?: DOMRect;
}

export function useChoice({ states, at, viewer, legal, onCommand }: SceneProps<Nox>): Choice {
  const [kept, setDraft] = useState<Draft>();
  const canPlay = legal.length > 0 && onCommand !== undefined;
  const draft = kept?.at === at ? kept : undefined;
  // A refused command brings the legal plays back, and the card is then still in the fingers.
  const sent = canPlay ? undefined : draft?.sent;
  const hand = typeof viewer === "number" ? itemAt(itemAt(states, at).context.hands, viewer) : [];
  const card = draft && (canPlay || sent) ? hand[draft.index] : undefined;
  const playAt = ({ row, onto }: Place): NoxCommand | undefined =>
    legal.find((play) => play.card === card && play.row === row && play.onto === onto);

  return {
    canPlay,
    picked: draft && card ? { card, index: draft.index } : undefined,
    aimed: sent ?? (draft?.place && playAt(draft.place)),
    isSent: sent !== undefined,
    playAt,
    pick: (index) => setDraft(index === undefined ? undefined : { at, index }),
    aim: (place) =>
      setDraft((old) => {
        const isSame = old?.place?.row === place?.row && old?.place?.onto === place?.onto;
        return !old || isSame ? old : { ...old, place };
      }),
    released: kept?.at === at - 1 ? kept.from : undefined,
    send: (play, from) => {
      setDraft((old) => old && { ...old, sent: play, from });
      onCommand?.(play);
    },
  };
}
