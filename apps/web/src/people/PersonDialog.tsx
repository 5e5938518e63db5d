import { useClient, useRequest, type Table } from "@parlour/client";
import { isOver, PLACEHOLDER } from "@parlour/table";
import { Button, Dialog, MenuItem, Switch } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { Confirm } from "../site/Confirm";
import { useSuggestedName } from "../site/names";
import { useExplanation } from "../site/refusals";
import { useSend } from "../table/requests";
import { usePeopleText } from "./messages";
import { authorOf, keyOf, useMutes, type Person } from "./person";

const LINES_AT_A_TIME = 5;

interface PersonDialogProps {
  readonly table: Table;
  readonly person: Person;
  readonly name: string;
  /** The line that was tapped. Without one, their latest lines are offered. */
  readonly line: number | undefined;
  readonly onClose: () => void;
}

/** What a player can do about one person: mute them, report them and, as the host, remove them. */
export function PersonDialog({ table, person, name, line, onClose }: PersonDialogProps): ReactNode {
  const t = usePeopleText();
  const send = useSend();
  const mutes = useMutes(table.id);
  const [isRemoving, setRemoving] = useState(false);
  // New lines would move the buttons under the reader's finger.
  const [openedAt] = useState(table.view.version);
  const [count, setCount] = useState(LINES_AT_A_TIME);
  const { view, chat, state } = table;
  const seat = state.seating.seats.find(({ id }) => id === person.seat);
  const isTablesBot = seat?.bot !== undefined && seat.bot !== "external";
  const mayRemove =
    view.youHost && !isOver(view) && seat && !isTablesBot && seat.standIn !== "removed";
  const lines = chat
    .filter((said) => keyOf(authorOf(said)) === keyOf(person) && said.text !== PLACEHOLDER)
    .filter(({ seq }) => (line === undefined ? seq <= openedAt : seq === line))
    .reverse();

  if (isRemoving && mayRemove) {
    return (
      <Confirm
        open
        title={t("remove.title", { name })}
        verb={t("remove.verb")}
        onConfirm={() => send({ type: "remove", seat: seat.id, bar: true })}
        onClose={onClose}
      >
        {t(view.status === "open" ? "remove.waiting" : "remove.playing")} {t("remove.about")}
      </Confirm>
    );
  }
  return (
    <Dialog open title={name} onClose={onClose}>
      {!isTablesBot && (
        <Switch
          label={t("mute.label")}
          description={t("mute.about")}
          checked={mutes.has(person)}
          onChange={(isMuted) => mutes.set(person, isMuted)}
        />
      )}
      {mayRemove && (
        <MenuItem danger icon="leave" onClick={() => setRemoving(true)}>
          {t("remove.verb")}
        </MenuItem>
      )}
      <section className="not-first:mt-2 not-first:border-t not-first:pt-3 has-[ul:empty]:hidden">
        <h3 className="eyebrow">{t("report.title")}</h3>
        <ul>
          {lines.slice(0, count).map(({ seq, text }) => (
            <Reportable
              key={seq}
              what={{ table: table.id, seq }}
              label={t("report.line", { text })}
            >
              <bdi className="line-clamp-3">{text}</bdi>
            </Reportable>
          ))}
          {seat && seat.name !== PLACEHOLDER && (
            <Reportable what={{ table: table.id, seat: seat.id }} label={t("report.name")}>
              <span className="text-muted">{t("report.theName")}</span> <bdi>{name}</bdi>
            </Reportable>
          )}
        </ul>
        {lines.length > count && (
          <MenuItem icon="down" onClick={() => setCount(count + LINES_AT_A_TIME)}>
            {t("report.earlier")}
          </MenuItem>
        )}
      </section>
    </Dialog>
  );
}

interface ReportableProps {
  readonly what: { readonly table: string; readonly seq?: number; readonly seat?: string };
  readonly label: string;
  readonly children: ReactNode;
}

/** A line or a name, with the button that tells the operator of it. */
function Reportable({ what, label, children }: ReportableProps): ReactNode {
  const t = usePeopleText();
  const client = useClient();
  const ownName = useSuggestedName();
  const explain = useExplanation();
  const reporting = useRequest({
    async mutationFn() {
      await client.becomeGuest(ownName);
      await client.api.table.report.mutate(what);
    },
  });
  const isSent = reporting.isPending || reporting.isSuccess;
  return (
    <li className="mt-2 flex items-center gap-3 text-sm">
      <div className="min-w-0 flex-1 leading-snug wrap-anywhere">
        {children}
        <p role="status" className={reporting.isError ? "text-alarm" : "text-good"}>
          {reporting.isSuccess && t("report.thanks")}
          {reporting.isError && explain(reporting.error)}
        </p>
      </div>
      <Button
        data-guarded
        icon={reporting.isSuccess ? "check" : "flag"}
        aria-label={label}
        aria-disabled={isSent}
        onClick={() => !isSent && reporting.mutate()}
        className="shrink-0 phone:px-2.5"
      >
        {t("report.verb")}
      </Button>
    </li>
  );
}
