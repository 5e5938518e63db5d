import type { CluedoOptions } from "@parlour/cluedo";
import { HELP_LEVELS } from "@parlour/cluedo";
import type { NoxOptions } from "@parlour/nox";
import { Segmented, Switch, useKitText } from "@parlour/ui";
import type { ReactNode } from "react";
import { BOXES } from "../site/boxes";
import type { Table } from "../table/feed";
import { useSettings } from "../table/settings";
import { SharedSettings } from "../table/SharedSettings";
import { useWaitingText } from "./messages";

type Option = keyof CluedoOptions | keyof NoxOptions;

const USUAL_CLOCKS = [15, 30, 60, 180];

/** The terms of the game. Everyone sees them, and the host sets them. */
export function Terms({ table }: { readonly table: Table }): ReactNode {
  const t = useWaitingText();
  const kit = useKitText();
  const [settings, configure] = useSettings(table);
  const { options, turnSeconds, help } = settings;
  const disabled = !table.view.youHost;
  // A table made through the API may have any clock.
  const clocks = [...new Set([...USUAL_CLOCKS, turnSeconds ?? []].flat())].sort((a, b) => a - b);
  const clockLabel = (seconds: number): string =>
    seconds % 60 === 0
      ? t("clock.minutes", { n: seconds / 60 })
      : t("clock.seconds", { n: seconds });

  return (
    <section aria-label={t("terms")} className="panel p-4 wide:p-5">
      <h2 className="eyebrow">{t("terms")}</h2>
      {disabled && <p className="mt-1 text-sm text-muted">{t("hostSets")}</p>}
      <div className="mt-3 grid items-start gap-x-8 gap-y-4 sm:grid-cols-2">
        <Segmented
          label={t("clock.label")}
          options={[
            { value: null, label: t("clock.none") },
            ...clocks.map((value) => ({ value, label: clockLabel(value) })),
          ]}
          value={turnSeconds}
          description={t(turnSeconds === null ? "clock.off" : "clock.on")}
          onChange={(value) => configure({ turnSeconds: value })}
          disabled={disabled}
          className="[&_label]:px-1"
        />
        {BOXES[table.view.game].hasNotebook && (
          <Segmented
            label={t("help")}
            options={HELP_LEVELS.map((value) => ({ value, label: kit(`help.${value}`) }))}
            value={help}
            description={kit(`helpAbout.${help}`)}
            onChange={(value) => configure({ help: value })}
            disabled={disabled}
          />
        )}
        {(Object.entries(options) as [Option, boolean][]).map(([option, isOn]) => (
          <Switch
            key={option}
            label={kit(`option.${option}`)}
            description={kit(`optionAbout.${option}`)}
            checked={isOn}
            onChange={(on) => configure({ options: { [option]: on } })}
            disabled={disabled}
          />
        ))}
        <SharedSettings settings={settings} onChange={configure} disabled={disabled} />
      </div>
    </section>
  );
}
