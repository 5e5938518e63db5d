import { MANIFESTS, useGameWords } from "@parlour/games-ui";
import { ownSeat, type TableView } from "@parlour/table";
import { Icon } from "@parlour/ui";
import { useId, type ReactNode } from "react";
import { useSend } from "../table/requests";

export function RoleChoice({ view }: { readonly view: TableView }): ReactNode {
  const { roles } = useGameWords()(view.game);
  const group = useId();
  const send = useSend();
  const own = ownSeat(view);
  const { Face } = MANIFESTS[view.game];
  if (!own || own.reserved || !roles) return null;

  return (
    <fieldset className="panel min-w-0 p-3 wide:p-5">
      <legend className="eyebrow float-left mb-3 w-full">{roles.label}</legend>
      <div className="clear-left grid grid-cols-3 gap-2 sm:grid-cols-6">
        {Object.entries(roles.names).map(([role, name], seat) => (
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
            {role === own.suspect && (
              <Icon
                name="check"
                className="brass absolute top-1 right-1 size-5 rounded-full p-0.5"
              />
            )}
            <input
              type="radio"
              name={group}
              checked={role === own.suspect}
              disabled={view.seats.some((seat) => seat !== own && seat.suspect === role)}
              onChange={() => send({ type: "sit", role })}
              className="absolute inset-0 size-full appearance-none rounded-lg enabled:cursor-pointer"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
