import type { Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import { ownSeat } from "@parlour/table";
import { IconButton, MenuItem, type GameUi } from "@parlour/ui";
import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useOpenPeople } from "../people/People";
import { useOutsideLink } from "../site/addresses";
import { Confirm } from "../site/Confirm";
import { useSiteText } from "../site/messages";
import { Page } from "../site/Page";
import { RulesDrawer } from "../site/RulesDrawer";
import { ShareLink } from "../site/ShareLink";
import { useTitle } from "../site/tab";
import { AutoAnswerCard } from "../table/AutoAnswer";
import { Chat, useChat } from "../table/Chat";
import { HostGone, TakeHostItem } from "../table/HostGone";
import { useTableText } from "../table/messages";
import { NotificationOffer, NotificationSwitch } from "../table/notifications";
import { useLeave } from "../table/requests";
import { TableMenu } from "../table/TableMenu";
import { BigScreenRoom } from "./BigScreenRoom";
import { useWaitingText } from "./messages";
import { NextStep } from "./NextStep";
import { RoleChoice } from "./RoleChoice";
import { RoomHeading } from "./RoomHeading";
import { Seating } from "./Seating";
import { hasNoFreeSeat } from "./Seats";
import { Terms } from "./Terms";

interface WaitingRoomProps {
  readonly table: Table;
  /** Until it has loaded, the room does without it. */
  readonly ui: GameUi | undefined;
  readonly tv: boolean;
}

export default function WaitingRoom({ table, ui, tv }: WaitingRoomProps): ReactNode {
  const t = useWaitingText();
  const game = useGameWords()(table.view.game).title;
  useTitle(`${game} · ${t("title")}`);
  return tv ? <BigScreenRoom table={table} /> : <Room table={table} ui={ui} />;
}

function Room({ table, ui }: Omit<WaitingRoomProps, "tv">): ReactNode {
  const t = useWaitingText();
  const site = useSiteText();
  const tableText = useTableText();
  const { id, view } = table;
  const link = useOutsideLink(`/t/${id}`);
  const chat = useChat(table);
  const leave = useLeave();
  const openPeople = useOpenPeople();
  const [showsRules, setShowsRules] = useState(false);
  const [isLeaving, setLeaving] = useState(false);

  const leaving = (view.youHost || ownSeat(view)) && (
    <>
      <TakeHostItem table={table} />
      <MenuItem danger icon="leave" onClick={() => setLeaving(true)}>
        {t("leave.verb")}
      </MenuItem>
    </>
  );
  const tools = (
    <>
      <IconButton icon="book" label={site("rules")} onClick={() => setShowsRules(!showsRules)} />
      <TableMenu table={id} first={<NotificationSwitch />} last={leaving} />
    </>
  );
  const mustInvite =
    view.youHost && !hasNoFreeSeat(view) && !view.seats.some(({ reserved }) => reserved);
  // On a phone the two columns dissolve, and `order` deals their parts into one.
  const column = "flex min-w-0 flex-col gap-4 phone:contents";
  return (
    <Page tools={tools}>
      <RoomHeading game={view.game}>{t("title")}</RoomHeading>
      <div className="grid grid-cols-1 gap-4 wide:grid-cols-[minmax(0,1fr)_23rem] wide:items-start wide:gap-6">
        <div className={column}>
          <HostGone table={table} />
          <NextStep table={table} />
          <NotificationOffer view={view} />
          {ui?.autoAnswer && <AutoAnswerCard table={table} offer={ui.autoAnswer} />}
          <Seating table={table} onChoose={(seat) => openPeople({ seat: seat.id })} />
          <div className="flex flex-col gap-4 phone:order-1">
            <RoleChoice view={view} />
            <Terms table={table} />
          </div>
        </div>
        <div className={column}>
          <section
            aria-label={t("invite")}
            className={clsx(
              "paper rounded-xl p-4 shadow-piece wide:p-5",
              mustInvite ? "phone:-order-1" : "phone:order-1",
            )}
          >
            <h2 className="mb-3 font-display text-xl font-semibold">{t("invite")}</h2>
            <ShareLink label={tableText("invite")} link={link} />
          </section>
          <section className="panel flex h-72 flex-col phone:order-1 wide:h-80">
            <h2 className="eyebrow px-4 pt-4">{tableText("chat.title")}</h2>
            <Chat table={table} state={chat} />
          </section>
        </div>
      </div>
      <RulesDrawer game={showsRules ? view.game : undefined} onClose={() => setShowsRules(false)} />
      <Confirm
        open={isLeaving}
        title={t("leave.title")}
        verb={t("leave.verb")}
        onConfirm={leave}
        onClose={() => setLeaving(false)}
      >
        {t(view.youHost ? "leave.host" : "leave.guest")}
      </Confirm>
    </Page>
  );
}
