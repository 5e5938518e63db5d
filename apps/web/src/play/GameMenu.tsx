import type { Table } from "@parlour/client";
import { ownSeat } from "@parlour/table";
import { HintsSwitch, MenuItem, type GameUi } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { Confirm } from "../site/Confirm";
import { AutoAnswerSwitch } from "../table/AutoAnswer";
import { TakeHostItem } from "../table/HostGone";
import { NotificationSwitch } from "../table/notifications";
import { useLeave, useSend } from "../table/requests";
import { SharedSettings } from "../table/SharedSettings";
import { TableMenu } from "../table/TableMenu";
import { usePlayText } from "./messages";

interface GameMenuProps {
  readonly table: Table;
  readonly ui: GameUi;
}

export function GameMenu({ table, ui }: GameMenuProps): ReactNode {
  const t = usePlayText();
  const send = useSend();
  const leave = useLeave();
  const [asking, setAsking] = useState<"leave" | "abandon">();
  const { view } = table;
  const isOn = view.status === "playing";
  const plays = isOn && ownSeat(view) !== undefined;
  const hosts = isOn && view.youHost;

  const first = (
    <>
      {hosts && (
        <div className="mb-1 space-y-1 border-b pt-1 pb-1">
          <SharedSettings view={view} />
          <MenuItem
            icon={view.paused ? "play" : "pause"}
            onClick={() => send({ type: view.paused ? "resume" : "pause" })}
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
          {ui.autoAnswer && <AutoAnswerSwitch table={table} offer={ui.autoAnswer} />}
          <TakeHostItem table={table} />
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
          onConfirm={asking === "leave" ? leave : () => send({ type: "abandon" })}
          onClose={() => setAsking(undefined)}
        >
          {view.rated && <strong>{t("rated.leave")} </strong>}
          {t(view.rated ? "rated.about" : `${asking}.about`)}
        </Confirm>
      )}
    </>
  );
}
