import type { LocalGame, Table } from "@parlour/client";
import { botLevel, guestSeats, ownSeat } from "@parlour/table";
import { HintsSwitch, Menu, MenuItem, Switch, useLocale } from "@parlour/ui";
import type { GameUi } from "@parlour/ui";
import { useState, type ComponentProps, type ReactNode } from "react";
import { usePlayText } from "../play/messages";
import { Confirm } from "../site/Confirm";
import { AutoAnswerSwitch } from "../table/AutoAnswer";
import { useTableText } from "../table/messages";
import { useSend } from "../table/requests";
import { PaceChoice } from "../table/SharedSettings";
import { setUpAddress } from "./addresses";
import { useLocalText } from "./messages";
import { StandIns } from "./StandIns";

interface LocalMenuProps {
  readonly table: Table;
  readonly ui: GameUi;
  readonly game: LocalGame;
}

/** One person's choice among several is for their seat alone, so the browser does not remember it. */
function SeatsAutoAnswer({ table, offer }: ComponentProps<typeof AutoAnswerSwitch>): ReactNode {
  const t = useLocalText();
  const { name } = offer.words[useLocale()];
  const send = useSend();
  return (
    <Switch
      label={name}
      description={t("curtain.autoAnswer")}
      checked={ownSeat(table.view)?.autoAnswer ?? false}
      onChange={(on) => send({ type: "autoAnswer", on })}
    />
  );
}

export function LocalMenu({ table, ui, game }: LocalMenuProps): ReactNode {
  const t = useLocalText();
  const play = usePlayText();
  const tableText = useTableText();
  const send = useSend();
  const [isEnding, setEnding] = useState(false);
  const { view } = table;
  const isOn = view.status === "playing";
  const isShared = guestSeats(view).length > 1;
  const AutoAnswer = isShared ? SeatsAutoAnswer : AutoAnswerSwitch;
  return (
    <>
      <Menu label={tableText("menu")}>
        {isOn && isShared && view.you === null && <StandIns table={table} game={game} />}
        {isOn && view.seats.some(botLevel) && (
          <div className="mb-1 border-b pt-1 pb-2">
            <PaceChoice view={view} />
          </div>
        )}
        {isOn && ownSeat(view) && (
          <div className="mb-1 border-b pb-1">
            <HintsSwitch />
            {ui.Preferences && <ui.Preferences />}
            {ui.autoAnswer && <AutoAnswer table={table} offer={ui.autoAnswer} isLocal />}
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
