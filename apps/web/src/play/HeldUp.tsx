import { delayOf, type Delay, type Table, type TableRequest } from "@parlour/client";
import { holdUp } from "@parlour/table";
import { Button, playSound, SOUNDS } from "@parlour/ui";
import { useEffect, type ReactNode } from "react";
import { Banner } from "../site/Banner";
import { useTableText } from "../table/messages";
import { useSend } from "../table/requests";
import { useServerTime } from "../table/time";
import { usePlayText } from "./messages";

/** Beside the banner's text, so that a screen reader does not tell every second. */
function TimeLeft({ seconds }: { readonly seconds: number }): ReactNode {
  const t = usePlayText();
  return (
    <span role="timer" aria-label={t("timeLeft")} className="px-1 font-semibold tabular-nums">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}

/** A pause, or a player whom no clock hurries: the nudge, and going on without them. */
export function HeldUp({ table }: { readonly table: Table }): ReactNode {
  const t = usePlayText();
  const tableText = useTableText();
  const send = useSend();
  const { view } = table;
  const delay = delayOf(table, useServerTime(table, holdUp(table.state) !== undefined));
  const isCalled = delay?.step === "youAreNudged" && !delay.isAnswered;
  useEffect(() => {
    if (isCalled) playSound(SOUNDS.turn);
  }, [isCalled]);

  const button = (label: string, request: TableRequest, isMain = true): ReactNode => (
    <Button data-guarded variant={isMain ? "primary" : "secondary"} onClick={() => send(request)}>
      {label}
    </Button>
  );
  const choiceOf = (held: Delay): ReactNode => {
    switch (held.step) {
      case "mayNudge":
        return button(t("heldUp.nudge"), { type: "nudge" }, false);
      case "nudged":
      case "youAreNudged":
        return (
          <>
            <TimeLeft seconds={held.secondsLeft} />
            {isCalled && button(t("heldUp.stillHere"), { type: "stillHere" }, !view.paused)}
          </>
        );
      default:
        return held.as === "player" && held.seat
          ? button(t("handOver"), { type: "handOver", seat: held.seat.id })
          : button(tableText("takeHost"), { type: "takeHost" });
    }
  };
  const textOf = (held: Delay): string => {
    const step = held.step === "nudged" && held.isAnswered ? "answered" : held.step;
    return t(`heldUp.${held.as}.${step}`, { name: held.seat?.name ?? "" });
  };

  if (!delay && !view.paused) return null;
  const resume = view.paused && view.youHost && button(t("resume"), { type: "resume" });
  const actions = (delay ?? resume) && (
    <>
      {delay && choiceOf(delay)}
      {resume}
    </>
  );
  return (
    <Banner urgent={isCalled} icon={view.paused ? "pause" : "clock"} actions={actions}>
      {view.paused && t("paused")} {delay && textOf(delay)}
    </Banner>
  );
}
