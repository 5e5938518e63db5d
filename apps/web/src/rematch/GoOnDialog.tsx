import { reasonOf, repliesOf, useTableRequest, type Table } from "@parlour/client";
import { MANIFESTS, useGameWords } from "@parlour/games-ui";
import { listOf, Switch, useLocale } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { Confirm } from "../site/Confirm";
import { useBotNames } from "../site/names";
import { useShowRefusal } from "../site/refusals";
import { useRematchText } from "./messages";

interface GoOnDialogProps {
  readonly next: Table;
  readonly onClose: () => void;
}

/** Starts a rematch with those who have accepted. */
export default function GoOnDialog({ next, onClose }: GoOnDialogProps): ReactNode {
  const t = useRematchText();
  const locale = useLocale();
  const ask = useTableRequest();
  const showRefusal = useShowRefusal();
  const botNames = useBotNames();
  const [chosen, setWantsBots] = useState<boolean>();
  const { seats, game } = next.view;
  const { min, max } = MANIFESTS[game].seats;
  const absent = repliesOf(next).filter(({ answer }) =>
    ["awaited", "declined", "removed"].includes(answer),
  );
  const staying = seats.filter(({ reserved }) => !reserved).length;
  const lacking = Math.max(0, min - staying);
  const free = Math.max(lacking, Math.min(absent.length, max - staying));
  const { atSize } = useGameWords()(game);
  // Unless the host says otherwise, bots keep a table from shrinking to a size with other rules.
  const wantsBots = chosen ?? atSize?.[staying + lacking] !== undefined;
  const bots = wantsBots ? free : lacking;
  const otherRules = atSize?.[staying + bots];

  const goOn = async (): Promise<void> => {
    const names = botNames.filter((name) => !seats.some((seat) => seat.name === name));
    for (const { id, reserved } of seats) if (reserved) await ask({ type: "remove", seat: id });
    for (const name of names.slice(0, bots)) await ask({ type: "addBot", level: "medium", name });
    await ask({ type: "start" });
  };
  const fail = (error: unknown): void => {
    // The last of them may accept just now, which starts the game too.
    if (reasonOf(error) !== "already-started") showRefusal(error);
  };
  const names = absent.map(({ name }) => name);
  // Out of the end screen, whose paper colours it would inherit.
  return createPortal(
    <Confirm
      open
      title={t("without.title")}
      verb={t("start")}
      onConfirm={() => void goOn().catch(fail)}
      onClose={onClose}
    >
      {names.length > 0 && (
        <p className="mb-2 wrap-anywhere">{t("without.about", { names: listOf(locale, names) })}</p>
      )}
      {free > 0 && (
        <Switch
          label={t("without.bots")}
          description={lacking > 0 ? t("without.needed", { count: min }) : undefined}
          checked={wantsBots || lacking === free}
          disabled={lacking === free}
          onChange={setWantsBots}
        />
      )}
      {otherRules && <p className="mt-2 text-sm text-muted">{otherRules}</p>}
    </Confirm>,
    document.body,
  );
}
