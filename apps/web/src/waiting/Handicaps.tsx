import { useGameWords } from "@parlour/games-ui";
import type { PublicSeat, TableView } from "@parlour/table";
import { Segmented } from "@parlour/ui";
import type { ReactNode } from "react";
import { useSend } from "../table/requests";
import { useWaitingText } from "./messages";

/** The host's way to give a person more help than the table has. The seats show it to everyone. */
export function Handicaps({ view }: { readonly view: TableView }): ReactNode {
  const t = useWaitingText();
  const send = useSend();
  const levels = Object.entries(useGameWords()(view.game).help?.levels ?? {});
  const higher = levels.slice(levels.findIndex(([level]) => level === view.help) + 1);
  const people = view.seats.filter(({ bot }) => bot === undefined);
  // The last person left may still have one to be rid of.
  const isOfUse = people.length > 1 || view.handicaps;
  if (!view.youHost || higher.length === 0 || !isOfUse) return null;

  const options = [
    { value: null, label: t("handicap.none") },
    ...higher.map(([value, { name }]) => ({ value, label: name })),
  ];
  const choice = ({ id, name }: PublicSeat): ReactNode => (
    <Segmented
      key={id}
      label={name}
      options={options}
      value={view.handicaps?.[id] ?? null}
      onChange={(level) => send({ type: "configure", handicaps: { [id]: level } })}
    />
  );
  return (
    <details className="col-span-full text-sm">
      <summary className="min-h-touch cursor-pointer content-center font-medium text-accent">
        {t("handicap.label")}
      </summary>
      <p className="leading-snug text-muted">{t("handicap.about")}</p>
      <div className="mt-2 grid gap-x-8 gap-y-2 sm:grid-cols-2">{people.map(choice)}</div>
    </details>
  );
}
