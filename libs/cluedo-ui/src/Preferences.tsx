import { Switch, usePreference } from "@parlour/ui";
import type { ReactNode } from "react";
import { useText } from "./messages";

type Setting = "autoEnd" | "autoRefute";

export function useSetting(setting: Setting): [boolean, (isOn: boolean) => void] {
  return usePreference(`cluedo.${setting}`, false);
}

function SettingSwitch({ setting }: { readonly setting: Setting }): ReactNode {
  const t = useText();
  const [isOn, setOn] = useSetting(setting);
  return (
    <Switch
      label={t(`preference.${setting}`)}
      description={t(`preference.${setting}About`)}
      checked={isOn}
      onChange={setOn}
    />
  );
}

export function Preferences(): ReactNode {
  return (
    <>
      <SettingSwitch setting="autoEnd" />
      <SettingSwitch setting="autoRefute" />
    </>
  );
}
