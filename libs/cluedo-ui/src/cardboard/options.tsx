// This device's choices, which outlast a game.
import { Segmented, Switch, usePreference } from "@parlour/ui";
import type { ReactNode } from "react";
import { useText } from "./messages";

const LEVELS = ["facts", "deductions", "odds"] as const;
type Level = (typeof LEVELS)[number];

export function useHelp(): [Level, (level: Level) => void] {
  const [chosen, choose] = usePreference("cardboard.help", "");
  return [LEVELS.find((level) => level === chosen) ?? "deductions", choose];
}

export function useAmericanNames(): [boolean, (isOn: boolean) => void] {
  return usePreference("cardboard.american", false);
}

export function HelpChoice({ className }: { readonly className?: string }): ReactNode {
  const t = useText();
  const [help, setHelp] = useHelp();
  return (
    <Segmented
      label={t("options.help")}
      options={LEVELS.map((value) => ({ value, label: t(`options.${value}.name`) }))}
      value={help}
      onChange={setHelp}
      description={t(`options.${help}.about`)}
      className={className}
    />
  );
}

export function AmericanSwitch(): ReactNode {
  const t = useText();
  const [isOn, set] = useAmericanNames();
  return (
    <Switch
      label={t("options.american")}
      description={t("options.americanAbout")}
      checked={isOn}
      onChange={set}
    />
  );
}
