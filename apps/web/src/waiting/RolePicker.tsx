import type { GameId } from "@parlour/games";
import { MANIFESTS, useGameWords } from "@parlour/games-ui";
import { Icon } from "@parlour/ui";
import { useId, type ReactNode } from "react";

interface RolePickerProps {
  readonly game: GameId;
  readonly value: string | undefined;
  readonly taken?: readonly (string | undefined)[];
  readonly onChange: (role: string) => void;
}

export function RolePicker({ game, value, taken = [], onChange }: RolePickerProps): ReactNode {
  const { roles } = useGameWords()(game);
  const group = useId();
  const { Face } = MANIFESTS[game];
  return (
    <div className="clear-left grid grid-cols-3 gap-2 sm:grid-cols-6">
      {Object.entries(roles?.names ?? {}).map(([role, name], seat) => (
        <label
          key={role}
          className="group relative flex flex-col rounded-lg bg-raised text-center text-xs leading-tight has-checked:brass has-checked:font-semibold has-checked:shadow-glow has-disabled:text-muted"
        >
          <Face
            seat={seat}
            role={role}
            className="aspect-square w-full rounded-t-lg group-has-disabled:opacity-35 group-has-disabled:grayscale"
          />
          <span className="grid flex-1 place-items-center px-1 py-1.5">{name}</span>
          {role === value && (
            <Icon name="check" className="brass absolute top-1 right-1 size-5 rounded-full p-0.5" />
          )}
          <input
            type="radio"
            name={group}
            checked={role === value}
            disabled={taken.includes(role)}
            onChange={() => onChange(role)}
            className="absolute inset-0 size-full appearance-none rounded-lg enabled:cursor-pointer"
          />
        </label>
      ))}
    </div>
  );
}
