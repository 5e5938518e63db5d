import type { GameId } from "@parlour/games";
import { HelpPicker, useGameWords } from "@parlour/games-ui";
import { Switch } from "@parlour/ui";
import type { ReactNode } from "react";

interface Chosen {
  readonly help?: string;
  readonly options?: Readonly<Record<string, boolean>>;
}

interface GameChoicesProps extends Chosen {
  readonly game: GameId;
  readonly disabled?: boolean;
  readonly onChange: (change: Chosen) => void;
}

/** The terms that are a game's own: its help and its options. */
export function GameChoices(props: GameChoicesProps): ReactNode {
  const { game, help = "", options, disabled, onChange } = props;
  const words = useGameWords()(game);
  return (
    <>
      <HelpPicker
        game={game}
        value={help}
        onChange={(value) => onChange({ help: value })}
        disabled={disabled}
      />
      {Object.entries(words.options).map(([option, { name, about }]) => (
        <Switch
          key={option}
          label={name}
          description={about}
          checked={options?.[option] ?? false}
          onChange={(on) => onChange({ options: { [option]: on } })}
          disabled={disabled}
        />
      ))}
    </>
  );
}
