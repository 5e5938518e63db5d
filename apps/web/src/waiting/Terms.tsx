import type { Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import { isSlow } from "@parlour/table";
import { Segmented } from "@parlour/ui";
import type { ReactNode } from "react";
import { useClockLabel } from "../table/clock-label";
import { useSend } from "../table/requests";
import { PaceChoice, SharedSettings } from "../table/SharedSettings";
import { GameChoices } from "./GameChoices";
import { Handicaps } from "./Handicaps";
import { useWaitingText } from "./messages";

const HOUR = 3_600;
const DAY = 24 * HOUR;
const USUAL_CLOCKS = [15, 30, 60, 180, HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY];

interface TermsProps {
  readonly table: Table;
  /** A table on this device has no clock, and is on no list. */
  readonly isLocal?: boolean;
}

/** The terms of the game. Everyone sees them, and the host sets them. */
export function Terms({ table, isLocal }: TermsProps): ReactNode {
  const t = useWaitingText();
  const otherRules = useGameWords()(table.view.game).atSize?.[table.view.seats.length];
  return (
    <section aria-label={t("terms")} className="panel p-4 wide:p-5">
      <h2 className="eyebrow">{t("terms")}</h2>
      {!table.view.youHost && <p className="mt-1 text-sm text-muted">{t("hostSets")}</p>}
      {otherRules && <p className="mt-1 text-sm">{otherRules}</p>}
      <div className="mt-3 grid items-start gap-x-8 gap-y-4 sm:grid-cols-2">
        <TermChoices table={table} isLocal={isLocal} />
      </div>
    </section>
  );
}

export function TermChoices({ table, isLocal }: TermsProps): ReactNode {
  const t = useWaitingText();
  const send = useSend();
  const { game, options, turnSeconds, help } = table.view;
  const disabled = !table.view.youHost;
  // A table made through the API may have any clock.
  const clocks = [...new Set([...USUAL_CLOCKS, turnSeconds ?? []].flat())].sort((a, b) => a - b);
  const clockLabel = useClockLabel();
  const clockKind = isSlow(table.view) ? "clock.slow" : "clock.on";

  return (
    <>
      {!isLocal && (
        <Segmented
          label={t("clock.label")}
          options={[
            { value: null, label: t("clock.none") },
            ...clocks.map((value) => ({ value, label: clockLabel(value) })),
          ]}
          value={turnSeconds}
          description={t(turnSeconds === null ? "clock.off" : clockKind)}
          onChange={(value) => send({ type: "configure", turnSeconds: value })}
          disabled={disabled}
          className="[&_label]:px-1 [&>div]:grid [&>div]:grid-cols-5"
        />
      )}
      <GameChoices
        game={game}
        help={help}
        options={options}
        onChange={(change) => send({ type: "configure", ...change })}
        disabled={disabled}
      />
      {isLocal ? (
        <PaceChoice view={table.view} />
      ) : (
        <SharedSettings view={table.view} disabled={disabled} />
      )}
      <Handicaps view={table.view} />
    </>
  );
}
