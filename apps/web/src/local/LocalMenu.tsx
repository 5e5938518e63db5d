import type { Table } from "@parlour/client";
import { ownSeat } from "@parlour/table";
import { HintsSwitch, Menu, MenuItem, type GameUi } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { usePlayText } from "../play/messages";
import { Confirm } from "../site/Confirm";
import { AutoAnswerSwitch } from "../table/AutoAnswer";
import { useTableText } from "../table/messages";
import { useSend } from "../table/requests";
import { PaceChoice } from "../table/SharedSettings";
import { setUpAddress } from "./addresses";
import { useLocalText } from "./messages";

interface LocalMenuProps {
  readonly table: Table;
  readonly ui: GameUi;
}

export function LocalMenu({ table, ui }: LocalMenuProps): ReactNode {
  const t = useLocalText();
  const play = usePlayText();
  const tableText = useTableText();
  const send = useSend();
  const [isEnding, setEnding] = useState(false);
  const { view } = table;
  const isOn = view.status === "playing";
  return (
    <>
      <Menu label={tableText("menu")}>
        {isOn && view.seats.some(({ bot }) => bot) && (
          <div className="mb-1 border-b pt-1 pb-2">
            <PaceChoice view={view} />
          </div>
        )}
        {isOn && ownSeat(view) && (
          <div className="mb-1 border-b pb-1">
            <HintsSwitch />
            {ui.Preferences && <ui.Preferences />}
            {ui.autoAnswer && <AutoAnswerSwitch table={table} offer={ui.autoAnswer} />}
          </div>
        )}
        <MenuItem icon="plus" onClick={() => location.assign(setUpAddress(view.game))}>
          {t("list.new")}
        </MenuItem>
        <MenuItem icon="list" onClick={() => location.assign("/local")}>
          {t("title")}
        </MenuItem>
        {isOn && (
          <div className="mt-1 border-t pt-1">
            <MenuItem danger icon="flag" onClick={() => setEnding(true)}>
              {play("abandon.verb")}
            </MenuItem>
          </div>
        )}
      </Menu>
      <Confirm
        open={isEnding}
        title={t("end.early")}
        verb={play("abandon.verb")}
        onConfirm={() => send({ type: "abandon" })}
        onClose={() => setEnding(false)}
      >
        {play("abandon.about")}
      </Confirm>
    </>
  );
}
