import type { TableView } from "@parlour/api";
import { MANIFESTS, useGameWords } from "@parlour/games-ui";
import { Icon } from "@parlour/ui";
import { useId, useState, type ReactNode } from "react";
import { line } from "../line/line";
import { useErrand } from "../site/errand";
import { ownSeat } from "../table/standing";

interface SuspectChoiceProps {
  readonly table: string;
  readonly view: TableView;
}

export function SuspectChoice({ table, view }: SuspectChoiceProps): ReactNode {
  const { roles } = useGameWords()(view.game);
  const group = useId();
  const { run } = useErrand();
  // Shown as chosen until the table has come as far as the server's answer.
  const [wish, setWish] = useState({ suspect: "", version: 0 });
  const own = ownSeat(view);
  const { Face } = MANIFESTS[view.game];
  if (!own || own.reserved || !roles) return null;

  const chosen = wish.version > view.version ? wish.suspect : own.suspect;
  const choose = (suspect: string): void =>
    run(suspect, async () => {
      let version = 0;
      setWish({ suspect, version: Infinity });
      try {
        ({ version } = await line.insist((api) => api.table.sit.mutate({ table, suspect })));
      } finally {
        setWish({ suspect, version });
      }
    });
  return (
    <fieldset className="panel min-w-0 p-3 wide:p-5">
      <legend className="eyebrow float-left mb-3 w-full">{roles.label}</legend>
      <div className="clear-left grid grid-cols-3 gap-2 sm:grid-cols-6">
        {Object.entries(roles.names).map(([suspect, name], seat) => (
          <label
            key={suspect}
            className="group relative flex flex-col rounded-lg bg-raised text-center text-xs leading-tight has-checked:brass has-checked:font-semibold has-checked:shadow-glow has-disabled:text-muted"
          >
            <Face
              seat={seat}
              role={suspect}
              className="aspect-square w-full rounded-t-lg group-has-disabled:opacity-35 group-has-disabled:grayscale"
            />
            <span className="grid flex-1 place-items-center px-1 py-1.5">{name}</span>
            {suspect === chosen && (
              <Icon
                name="check"
                className="brass absolute top-1 right-1 size-5 rounded-full p-0.5"
              />
            )}
            <input
              type="radio"
              name={group}
              checked={suspect === chosen}
              disabled={view.seats.some((seat) => seat !== own && seat.suspect === suspect)}
              onChange={() => choose(suspect)}
              className="absolute inset-0 size-full appearance-none rounded-lg enabled:cursor-pointer"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
