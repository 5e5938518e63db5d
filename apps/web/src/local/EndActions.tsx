import { useRecord } from "@parlour/client";
import { handOver, localReplayAddress, planOf, rematchOf, type Opening } from "@parlour/local";
import { ownHelp, tallyOf } from "@parlour/table";
import { Button, buttonClass, saveJson, Icon, type IconName } from "@parlour/ui";
import type { ReactNode } from "react";
import { saveQuickOptions } from "../home/quick-options";
import { usePlayText } from "../play/messages";
import { levelEarned } from "../play/NextLevel";
import { Tally } from "../tally/Tally";
import type { LocalTableProps } from "./LocalPlay";
import { useLocalText } from "./messages";

/** The site's part of the end screen. */
export function EndActions({ table, game, running, onNext }: LocalTableProps): ReactNode {
  const t = useLocalText();
  const play = usePlayText();
  const { view } = table;
  const { branch, isSaved } = running;
  const record = useRecord(table);
  if (!record) return null;

  const plan = planOf(view);
  const level = plan.seats.find(({ bot }) => bot)?.bot;
  const again: Opening =
    branch && level
      ? { type: "playOn", from: { ...branch, record, level, help: ownHelp(view) } }
      : { type: "start", plan: rematchOf(plan, tallyOf(table.state)) };
  const earned = branch ? undefined : levelEarned(table);
  const goUp = (): void => {
    saveQuickOptions(view.game, { level: earned });
    const seats = plan.seats.map((seat) => (seat.bot ? { ...seat, bot: earned } : seat));
    onNext({ type: "start", plan: { ...plan, seats } });
  };
  const replay = localReplayAddress(game.id) + (view.you === null ? "" : `&seat=${view.you}`);
  const link = (href: string, icon: IconName, label: string): ReactNode => (
    <a
      href={href}
      data-guarded
      onClick={() => isSaved || handOver("unsaved", { id: game.id, record })}
      className={buttonClass()}
    >
      <Icon name={icon} />
      {label}
    </a>
  );
  return (
    <div className="flex min-w-0 grow flex-wrap justify-center gap-1.5 *:grow phone:*:px-2 wide:gap-2">
      <Tally table={table} place="end" />
      <Button data-guarded variant="primary" icon="repeat" onClick={() => onNext(again)}>
        {t(branch ? "end.tryAgain" : "end.again")}
      </Button>
      {earned && (
        <Button data-guarded icon="up" onClick={goUp}>
          {play("end.nextLevel", { level: earned })}
        </Button>
      )}
      {link(replay, "play", play("end.replay"))}
      {link(`${replay}&review=1`, "chart", play("end.review"))}
      <Button
        icon="download"
        onClick={() =>
          saveJson(`parlour-${view.game}-${game.id}.json`, `${JSON.stringify(record)}\n`)
        }
      >
        {t("download")}
      </Button>
    </div>
  );
}
