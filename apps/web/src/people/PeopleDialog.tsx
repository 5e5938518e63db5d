import type { Table } from "@parlour/client";
import { PLACEHOLDER } from "@parlour/table";
import { Dialog, Icon, MenuItem, useKitText } from "@parlour/ui";
import type { ReactNode } from "react";
import { useTableText } from "../table/messages";
import { usePeopleText } from "./messages";
import type { Subject } from "./People";
import { authorOf, keyOf, useMutes, type Person } from "./person";
import { PersonDialog } from "./PersonDialog";

interface Named {
  readonly person: Person;
  readonly name: string;
}

/** Those who have a seat, and then anyone else who has written, each under their latest name. */
function othersAt({ view, chat }: Table, removed: string): Map<string, Named> {
  const seated = view.seats.map(({ id, name }) => ({ person: { seat: id }, name }));
  const writers = chat.map((said) => ({
    person: authorOf(said),
    name: said.name === PLACEHOLDER ? removed : said.name,
  }));
  const own = view.seats[view.you ?? -1];
  const others = [...seated, ...writers, ...seated].filter(({ person }) => person.seat !== own?.id);
  return new Map(others.map((other) => [keyOf(other.person), other]));
}

interface PeopleDialogProps {
  readonly table: Table;
  readonly subject: Subject;
  readonly onChange: (subject: Subject) => void;
  readonly onClose: () => void;
}

export default function PeopleDialog({
  table,
  subject,
  onChange,
  onClose,
}: PeopleDialogProps): ReactNode {
  const t = usePeopleText();
  const tableText = useTableText();
  const kit = useKitText();
  const mutes = useMutes(table.id);
  const others = othersAt(table, kit("removed"));

  // Someone who has gone meanwhile gives way to the list.
  const chosen = subject !== "everyone" && others.get(keyOf(subject));
  if (chosen)
    return <PersonDialog table={table} {...chosen} line={subject.line} onClose={onClose} />;
  return (
    <Dialog open title={t("title")} onClose={onClose}>
      <p className="mb-2 text-sm text-muted">{t(others.size > 0 ? "choose" : "nobody")}</p>
      {[...others].map(([key, { person, name }]) => {
        const isBot = table.view.seats.some(({ id, bot }) => id === person.seat && bot);
        return (
          <MenuItem key={key} icon={isBot ? "bot" : "person"} onClick={() => onChange(person)}>
            <bdi className="truncate">{name}</bdi>
            <span className="flex-1 text-sm text-muted">
              {[
                person.seat === null && tableText("chat.spectator"),
                mutes.has(person) && t("muted"),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
            <Icon name="right" />
          </MenuItem>
        );
      })}
    </Dialog>
  );
}
