import { useGameWords } from "@parlour/games-ui";
import { ownSeat, type TableView } from "@parlour/table";
import type { ReactNode } from "react";
import { useSend } from "../table/requests";
import { RolePicker } from "./RolePicker";

export function RoleChoice({ view }: { readonly view: TableView }): ReactNode {
  const { roles } = useGameWords()(view.game);
  const send = useSend();
  const own = ownSeat(view);
  if (!own || own.reserved || !roles) return null;

  return (
    <fieldset className="panel min-w-0 p-3 wide:p-5">
      <legend className="eyebrow float-left mb-3 w-full">{roles.label}</legend>
      <RolePicker
        game={view.game}
        value={own.suspect}
        taken={view.seats.filter((seat) => seat !== own).map(({ suspect }) => suspect)}
        onChange={(role) => send({ type: "sit", role })}
      />
    </fieldset>
  );
}
