import { PACES, type TableView } from "@parlour/table";
import { Segmented, Switch } from "@parlour/ui";
import type { ReactNode } from "react";
import { useTableText } from "./messages";
import { useSend } from "./requests";

interface SharedSettingsProps {
  readonly view: TableView;
  readonly disabled?: boolean;
}

/** The settings that the host may change during play as well as before it. */
export function SharedSettings({ view, disabled }: SharedSettingsProps): ReactNode {
  const t = useTableText();
  const send = useSend();
  return (
    <>
      <Segmented
        label={t("pace.label")}
        options={PACES.map((value) => ({ value, label: t(`pace.${value}`) }))}
        value={view.pace}
        onChange={(pace) => send({ type: "configure", pace })}
        disabled={disabled}
      />
      <Switch
        label={t("listed.label")}
        description={t(view.listed ? "listed.on" : "listed.off")}
        checked={view.listed}
        onChange={(listed) => send({ type: "configure", listed })}
        disabled={disabled}
      />
    </>
  );
}
