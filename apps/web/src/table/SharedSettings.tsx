import type { Pace } from "@parlour/api";
import { Segmented, Switch } from "@parlour/ui";
import type { ReactNode } from "react";
import { useTableText } from "./messages";
import type { Settings } from "./settings";

const PACES: readonly Pace[] = ["slow", "normal", "fast"];

interface SharedSettingsProps {
  readonly settings: Settings;
  readonly onChange: (change: Partial<Settings>) => void;
  readonly disabled?: boolean;
}

/** The settings that the host may change during play as well as before it. */
export function SharedSettings({ settings, onChange, disabled }: SharedSettingsProps): ReactNode {
  const t = useTableText();
  return (
    <>
      <Segmented
        label={t("pace.label")}
        options={PACES.map((value) => ({ value, label: t(`pace.${value}`) }))}
        value={settings.pace}
        onChange={(pace) => onChange({ pace })}
        disabled={disabled}
      />
      <Switch
        label={t("listed.label")}
        description={t(settings.listed ? "listed.on" : "listed.off")}
        checked={settings.listed}
        onChange={(listed) => onChange({ listed })}
        disabled={disabled}
      />
    </>
  );
}
