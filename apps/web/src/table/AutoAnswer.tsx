import type { Table } from "@parlour/client";
import { isOver, isSlow, ownSeat } from "@parlour/table";
import { Button, IconButton, Switch, useLocale, usePreference } from "@parlour/ui";
import type { AutoAnswer } from "@parlour/ui";
import { useEffect, type ReactNode } from "react";
import { Banner } from "../site/Banner";
import { useTableText } from "./messages";
import { useSend } from "./requests";

interface AutoAnswerProps {
  readonly table: Table;
  readonly offer: AutoAnswer;
}

/** Whether the viewer's seat has ever been given a choice in the matter. */
function hasChosen({ entries, view }: Table): boolean {
  const own = ownSeat(view)?.id;
  return entries.some(
    ({ kind, event }) => kind === "table" && event.type === "autoAnswer" && event.seat === own,
  );
}

/** Sets it for this seat, and remembers it for this browser's later tables. */
function useChoose({ preference }: AutoAnswer): (on: boolean) => void {
  const send = useSend();
  const [, remember] = usePreference(preference, false);
  return (on) => {
    send({ type: "autoAnswer", on });
    remember(on);
  };
}

/** Turns it on at a new table, for someone who had it on at their last. It draws nothing. */
export function KeptAutoAnswer({ table, offer }: AutoAnswerProps): null {
  const send = useSend();
  const [isWanted] = usePreference(offer.preference, false);
  const isDue = isWanted && !isOver(table.view) && !!ownSeat(table.view) && !hasChosen(table);
  useEffect(() => {
    if (isDue) send({ type: "autoAnswer", on: true });
  }, [isDue, send]);
  return null;
}

interface SwitchProps extends AutoAnswerProps {
  /** A table on this device stops when its page is closed. */
  readonly isLocal?: boolean;
}

export function AutoAnswerSwitch({ table, offer, isLocal }: SwitchProps): ReactNode {
  const t = useTableText();
  const { name, about } = offer.words[useLocale()];
  const choose = useChoose(offer);
  const isOn = ownSeat(table.view)?.autoAnswer ?? false;
  const description = isLocal ? about : `${t("evenWhenClosed")} ${about}`;
  return <Switch label={name} description={description} checked={isOn} onChange={choose} />;
}

/** For someone who has sat down in a slow table's waiting room. */
export function AutoAnswerCard({ table, offer }: AutoAnswerProps): ReactNode {
  const { why } = offer.words[useLocale()];
  if (!isSlow(table.view) || !ownSeat(table.view)) return null;
  return (
    <div className="panel px-4 py-3 wide:px-5">
      <p className="mb-1 text-sm text-accent">{why}</p>
      <AutoAnswerSwitch table={table} offer={offer} />
    </div>
  );
}

/** The same offer until their first move, as the table may have become slow after they sat down. */
export function AutoAnswerBanner({ table, offer }: AutoAnswerProps): ReactNode {
  const t = useTableText();
  const { name, why } = offer.words[useLocale()];
  const choose = useChoose(offer);
  const [dismissedAt, dismiss] = usePreference("autoAnswer.dismissed", "");
  const { id, view, state, states } = table;
  const isOffered = view.status === "playing" && isSlow(view) && ownSeat(view) !== undefined;
  if (!isOffered || dismissedAt === id || hasChosen(table)) return null;
  if (states.slice(0, -1).some((past) => state.rules.awaited(past) === view.you)) return null;
  const actions = (
    <>
      <Button data-guarded onClick={() => choose(true)}>
        {name}
      </Button>
      <IconButton icon="close" label={t("notNow")} onClick={() => dismiss(id)} />
    </>
  );
  return (
    <Banner icon="clock" actions={actions}>
      {why}
    </Banner>
  );
}
