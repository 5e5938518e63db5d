import type { Suspect } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import { Segmented } from "@parlour/ui";
import { memo, type ReactNode } from "react";
import { SUSPECT_COLOURS } from "../art/colours";
import { Portrait } from "../art/Portrait";

/** A seat, as the review draws it. */
export interface Player {
  readonly name: string;
  readonly suspect: Suspect;
  readonly colour: string;
}

/** Its pawn's colour, lightened until a thin line of it reads on a dark panel. */
export function lineColour(suspect: Suspect): string {
  return `color-mix(in oklab, ${SUSPECT_COLOURS[suspect]} 78%, white)`;
}

interface PlayerPickerProps {
  readonly label: string;
  readonly players: readonly Player[];
  readonly value: Seat | null;
  readonly onChange: (seat: Seat | null) => void;
  /** What `null` is called, if it can be chosen. */
  readonly nobody?: string;
}

export const PlayerPicker = memo(function PlayerPicker(props: PlayerPickerProps): ReactNode {
  const { label, players, value, onChange, nobody } = props;
  const faces = players.map(({ name, suspect }, seat) => ({
    value: seat,
    label: (
      <>
        <span
          aria-hidden
          className="pointer-events-none -mx-1.5 size-8 overflow-hidden rounded-full"
        >
          <Portrait suspect={suspect} className="size-full" />
        </span>
        <span className="sr-only">{name}</span>
      </>
    ),
  }));
  return (
    <Segmented<Seat | null>
      hideLabel
      label={label}
      value={value}
      onChange={onChange}
      options={nobody === undefined ? faces : [{ value: null, label: nobody }, ...faces]}
      description={value === null ? undefined : players[value]?.name}
    />
  );
});
