import { TableProvider, useRequest, useTable } from "@parlour/client";
import type { LocalGame, Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import { guestSeats, type PublicSeat, type SeatId } from "@parlour/table";
import { Button, Dialog, IconButton, TextField } from "@parlour/ui";
import { useId, useState, type ReactNode, type SubmitEvent } from "react";
import { useSiteText } from "../site/messages";
import { Page } from "../site/Page";
import { useExplanation } from "../site/refusals";
import { RulesDrawer } from "../site/RulesDrawer";
import { useTitle } from "../site/tab";
import { loadRules } from "../table/rules";
import { StartPrompt } from "../waiting/NextStep";
import { RoleChoice } from "../waiting/RoleChoice";
import { RoomHeading } from "../waiting/RoomHeading";
import { Seating } from "../waiting/Seating";
import { hasNoFreeSeat } from "../waiting/Seats";
import { Terms } from "../waiting/Terms";
import { useLocalText } from "./messages";

interface SetUpProps {
  readonly table: Table;
  readonly game: LocalGame;
}

/** The waiting room of a table on this device, where one pair of hands seats everybody. */
export default function SetUp({ table, game }: SetUpProps): ReactNode {
  const t = useLocalText();
  const site = useSiteText();
  const { view } = table;
  const words = useGameWords()(view.game);
  const [showsRules, setShowsRules] = useState(false);
  const [chosen, setChosen] = useState<SeatId>();
  const person = view.seats.find(({ id }) => id === chosen);
  useTitle(`${words.title} · ${t("setUp.title")}`);
  const tools = (
    <IconButton icon="book" label={site("rules")} onClick={() => setShowsRules(!showsRules)} />
  );
  return (
    <Page isOfflineReady tools={tools}>
      <RoomHeading game={view.game}>{t("setUp.title")}</RoomHeading>
      <div className="grid grid-cols-1 gap-4 wide:grid-cols-[minmax(0,1fr)_23rem] wide:items-start wide:gap-6">
        <div className="flex min-w-0 flex-col gap-4 phone:contents">
          <div className="phone:-order-2">
            <StartPrompt table={table} />
          </div>
          <Seating table={table} isLocal onChoose={({ id }) => setChosen(id)} />
          <Terms table={table} isLocal />
        </div>
        <section
          aria-label={t("setUp.people")}
          className="paper rounded-xl p-3 shadow-piece phone:-order-1 wide:p-5"
        >
          <h2 className="mb-1 font-display text-xl font-semibold">{t("setUp.people")}</h2>
          <Joining game={game} isFull={hasNoFreeSeat(view)} />
          <p className="mt-2 text-xs leading-snug text-muted wide:mt-3 wide:text-sm">
            {t("setUp.about")}{" "}
            {guestSeats(view).length > 0 && t(words.roles ? "setUp.editRole" : "setUp.edit")}
          </p>
        </section>
      </div>
      {person && <PersonDialog game={game} person={person} onClose={() => setChosen(undefined)} />}
      <RulesDrawer game={showsRules ? view.game : undefined} onClose={() => setShowsRules(false)} />
    </Page>
  );
}

interface Naming {
  readonly onSubmit: (event: SubmitEvent) => void;
  readonly field: Parameters<typeof TextField>[0];
}

/** A form that sends one name to the table, and says why if it is refused. */
function useNaming(first: string, send: (name: string) => Promise<unknown>): Naming {
  const t = useLocalText();
  const explain = useExplanation();
  const [name, setName] = useState(first);
  const [error, setError] = useState<unknown>();
  const { mutate } = useRequest({
    mutationFn: send,
    onSuccess: () => setName(first),
    onError: setError,
  });
  return {
    onSubmit(event) {
      event.preventDefault();
      // The second tap of two finds the form as it began, and is no mistake.
      if (name !== "" || first !== "") mutate(name);
      else event.currentTarget.querySelector("input")?.focus();
    },
    field: {
      label: t("setUp.name"),
      value: name,
      error: error ? explain(error) : undefined,
      dir: "auto",
      autoComplete: "off",
      onChange({ target }) {
        setName(target.value);
        setError(undefined);
      },
    },
  };
}

function Joining({
  game,
  isFull,
}: {
  readonly game: LocalGame;
  readonly isFull: boolean;
}): ReactNode {
  const t = useLocalText();
  const { onSubmit, field } = useNaming("", (name) => game.send(null, { type: "join", name }));
  return (
    <form onSubmit={onSubmit} className="flex items-start gap-2">
      <TextField {...field} disabled={isFull} className="flex-1" />
      <Button type="submit" variant="primary" icon="plus" disabled={isFull} className="mt-6.5">
        {t("setUp.add")}
      </Button>
    </form>
  );
}

interface PersonDialogProps {
  readonly game: LocalGame;
  readonly person: PublicSeat;
  readonly onClose: () => void;
}

function PersonDialog({ game, person, onClose }: PersonDialogProps): ReactNode {
  const t = useLocalText();
  const form = useId();
  const { onSubmit, field } = useNaming(person.name, (name) =>
    game.send(person.id, { type: "rename", name }).then(onClose),
  );
  const done = (
    <Button type="submit" form={form} variant="primary">
      {t("setUp.done")}
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title={person.name} actions={done} className="wide:w-2xl">
      <form id={form} onSubmit={onSubmit} className="not-last:mb-4">
        <TextField {...field} onFocus={({ target }) => target.select()} />
      </form>
      <TableProvider connection={game.seenBy(person.id)} loadRules={loadRules}>
        <OwnRole />
      </TableProvider>
    </Dialog>
  );
}

function OwnRole(): ReactNode {
  const table = useTable();
  return table && <RoleChoice view={table.view} />;
}
