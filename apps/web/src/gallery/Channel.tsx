import { liveliestTable, standsStill, useClient, useConnectionStatus } from "@parlour/client";
import { useRequest, useServerTime, type Table } from "@parlour/client";
import { Button } from "@parlour/ui";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { useTableLayer } from "../home/open-table";
import { Banner } from "../site/Banner";
import { useShowRefusal } from "../site/refusals";
import { useGalleryText } from "./messages";
import { nextToWatch, unattendedIn } from "./watching";

/** How long the ending is left on show, a halted game is waited for, and between two looks. */
const SECONDS = { ending: 15, halt: 60, search: 10 };

/** Calls back at each click or key on the page, before whatever it is aimed at. */
function usePresses(onPress: (event: Event) => void): void {
  const press = useEffectEvent(onPress);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["click", "keydown"])
      addEventListener(type, (event) => press(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Nobody is taken from a tab that they cannot see, or from an open dialog. */
function mayCountDown(): boolean {
  return !document.hidden && !document.querySelector("dialog[open]");
}

interface ChannelProps {
  readonly table: Table;
  /** The game is over, and its ending is on the screen. */
  readonly isAtEnd: boolean;
}

/** For a spectator who came by "Watch": goes on to another game when this one ends or stands still. */
export function Channel({ table, isAtEnd }: ChannelProps): ReactNode {
  const [unattended, setUnattended] = useState(() => unattendedIn(location.search));
  const [isStaying, setStaying] = useState(false);
  usePresses(() => setUnattended((count) => count && 0));
  const mayWaitLong = unattended !== undefined && table.presence.away.length > 0;
  const isHalted = standsStill(table, useServerTime(table, mayWaitLong));
  if (!isAtEnd && !isHalted && isStaying && table.view.status === "playing") setStaying(false);
  if (unattended === undefined || (!isAtEnd && !isHalted)) return null;
  return (
    <MovingOn
      key={String(isAtEnd)}
      table={table}
      seconds={isAtEnd ? SECONDS.ending : SECONDS.halt}
      unattended={unattended}
      isStaying={isStaying}
      onStay={() => setStaying(true)}
    />
  );
}

interface MovingOnProps {
  readonly table: Table;
  readonly seconds: number;
  readonly unattended: number;
  readonly isStaying: boolean;
  readonly onStay: () => void;
}

function MovingOn({ table, seconds, unattended, isStaying, onStay }: MovingOnProps): ReactNode {
  const t = useGalleryText();
  const client = useClient();
  const isOnline = useConnectionStatus() === "online";
  const lay = useTableLayer();
  const showRefusal = useShowRefusal();
  const strip = useRef<HTMLDivElement>(null);
  const [left, setLeft] = useState(seconds);
  const [isNothingOn, setNothingOn] = useState(false);
  const moving = useRequest({
    async mutationFn(untouched: number) {
      const layBots = (): Promise<string> => lay({ game: table.view.game, company: "watch" });
      const next = await liveliestTable(client, table.id);
      const address = await nextToWatch({ table: next, unattended: untouched, layBots });
      setNothingOn(address === undefined);
      setLeft(SECONDS.search);
      // Replaced, so that Back leads home and not through every ending.
      if (address) location.replace(address);
      return address;
    },
    onError(error) {
      showRefusal(error);
      onStay();
    },
  });
  const isLeaving = moving.isPending || moving.data !== undefined;

  // Whoever turns to the replay, the chat or a rematch means to stay.
  usePresses(({ target }) => {
    if (!(target instanceof Node && strip.current?.contains(target))) onStay();
  });
  const tick = useEffectEvent(() => {
    // Offline, the search would end at any later time, when it could no longer be called off.
    if (isStaying || isLeaving || !isOnline || !mayCountDown()) return;
    if (left > 1) setLeft(left - 1);
    else moving.mutate(unattended);
  });
  useEffect(() => {
    const timer = setInterval(() => tick(), 1_000);
    return () => clearInterval(timer);
  }, []);

  const status = (): ReactNode => {
    if (isNothingOn && !isStaying) return t("channel.nothing");
    if (isLeaving) return t("channel.looking");
    if (isStaying) return t("channel.staying");
    // A screen reader is told once, and not every second.
    return (
      <>
        <span className="sr-only">{t("channel.soon", { seconds })}</span>
        <span aria-hidden className="tabular-nums">
          {t("channel.soon", { seconds: left })}
        </span>
      </>
    );
  };
  const actions = (
    <>
      {!isStaying && !isNothingOn && (
        <Button className="phone:px-2" disabled={isLeaving} onClick={onStay}>
          {t("channel.stay")}
        </Button>
      )}
      <Button
        data-guarded
        variant="primary"
        className="phone:px-2"
        aria-disabled={isLeaving}
        onClick={isLeaving ? undefined : () => moving.mutate(0)}
      >
        {t(isNothingOn ? "channel.bots" : "channel.next")}
      </Button>
    </>
  );
  return (
    <div ref={strip} className="contents">
      <Banner icon="eye" actions={actions}>
        {status()}
      </Banner>
    </div>
  );
}
