import type { GameId } from "@parlour/games";
import { Segmented } from "@parlour/ui";
import type { ReactNode } from "react";
import { useGameWords } from "./manifests";

interface HelpPickerProps {
  readonly game: GameId;
  readonly value: string;
  /** Leaves out what the chosen level means. */
  readonly isBrief?: boolean;
  readonly disabled?: boolean;
  readonly onChange: (help: string) => void;
}

/** Chooses among a game's levels of help, if it has any. */
export function HelpPicker({ game, isBrief, ...props }: HelpPickerProps): ReactNode {
  const { help } = useGameWords()(game);
  return (
    help && (
      <Segmented
        {...props}
        label={help.label}
        options={Object.entries(help.levels).map(([value, { name }]) => ({ value, label: name }))}
        description={isBrief ? undefined : help.levels[props.value]?.about}
      />
    )
  );
}
