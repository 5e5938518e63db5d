import { useSitePolicy } from "@parlour/client";
import { guestSeats, ownSeat, PACES, type TableView } from "@parlour/table";
import { Segmented, Switch } from "@parlour/ui";
import type { ReactNode } from "react";
import { useListsBotGames } from "../site/listing";
import { useTableText } from "./messages";
import { useSend } from "./requests";

interface SharedSettingsProps {
  readonly view: TableView;
  readonly disabled?: boolean;
}

export function PaceChoice({ view, disabled }: SharedSettingsProps): ReactNode {
  const t = useTableText();
  const send = useSend();
  return (
    <Segmented
      label={t("pace.label")}
      options={PACES.map((value) => ({ value, label: t(`pace.${value}`) }))}
      value={view.pace}
      onChange={(pace) => send({ type: "configure", pace })}
      disabled={disabled}
    />
  );
}

/** The settings that the host may change during play as well as before it. */
export function SharedSettings({ view, disabled }: SharedSettingsProps): ReactNode {
  const t = useTableText();
  const send = useSend();
  const hasPublicLists = useSitePolicy()?.publicLists;
  const [, setListsBotGames] = useListsBotGames();
  const isBotGame =
    view.status !== "open" && guestSeats(view).every((seat) => seat === ownSeat(view));
  const list = (listed: boolean): void => {
    if (isBotGame) setListsBotGames(listed);
    send({ type: "configure", listed });
  };
  const reach = t(view.listed ? "listed.on" : "listed.off");
  return (
    <>
      <PaceChoice view={view} disabled={disabled} />
      {hasPublicLists && (
        <Switch
          label={t("listed.label")}
          description={isBotGame ? `${reach} ${t("listed.remembered")}` : reach}
          checked={view.listed}
          onChange={list}
          disabled={disabled}
        />
      )}
    </>
  );
}
