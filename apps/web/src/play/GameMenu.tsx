import { HintsSwitch, MenuItem, type GameUi } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { Confirm } from "../site/Confirm";
import type { Table } from "../table/feed";
import { NotificationSwitch } from "../table/notifications";
import { useRequests } from "../table/requests";
import { useSettings } from "../table/settings";
import { SharedSettings } from "../table/SharedSettings";
import { ownSeat } from "../table/standing";
import { TableMenu } from "../table/TableMenu";
import { usePlayText } from "./messages";

interface GameMenuProps {
  readonly table: Table;
  readonly ui: GameUi;
}

export function GameMenu({ table, ui }: GameMenuProps): ReactNode {
  const t = usePlayText();
  const { ask, leave } = useRequests(table.id);
  const [settings, configure] = useSettings(table);
  const [asking, setAsking] = useState<"leave" | "abandon">();
  const { view } = table;
  const isOn = view.status === "playing";
  const plays = isOn && ownSeat(view) !== undefined;
  const hosts = isOn && view.youHost;

  const first = (
    <>
      {hosts && (
        <div className="mb-1 space-y-1 border-b pt-1 pb-1">
          <SharedSettings settings={settings} onChange={configure} />
          <MenuItem
            icon={view.paused ? "play" : "pause"}
            onClick={() => ask(view.paused ? "resume" : "pause")}
          >
            {t(view.paused ? "resume" : "pause")}
          </MenuItem>
        </div>
      )}
      {plays && (
        <div className="mb-1 border-b pb-1">
          <HintsSwitch />
          <NotificationSwitch />
          {ui.Preferences && <ui.Preferences />}
        </div>
      )}
    </>
  );
  const last = (plays || hosts) && (
    <div className="mt-1 border-t pt-1">
      {plays && (
        <MenuItem danger icon="leave" onClick={() => setAsking("leave")}>
          {t("leave.verb")}
        </MenuItem>
      )}
      {hosts && (
        <MenuItem danger icon="flag" onClick={() => setAsking("abandon")}>
          {t("abandon.verb")}
        </MenuItem>
      )}
    </div>
  );
  return (
    <>
      <TableMenu table={table.id} first={first} last={last} />
      {asking && (
        <Confirm
          open
          title={t(`${asking}.title`)}
          verb={t(`${asking}.verb`)}
          onConfirm={asking === "leave" ? leave : () => ask("abandon")}
          onClose={() => setAsking(undefined)}
        >
          {t(`${asking}.about`)}
        </Confirm>
      )}
    </>
  );
}
