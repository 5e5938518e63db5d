import type { Table } from "@parlour/client";
import { LEVELS, type Level } from "@parlour/engine";
import { ownSeat } from "@parlour/table";
import { Button } from "@parlour/ui";
import type { ReactNode } from "react";
import { useTableOpener } from "../home/open-table";
import { saveQuickOptions } from "../home/quick-options";
import { usePlayText } from "./messages";

/** The level above the strongest bot, for a player who has beaten bots and nobody else. */
export function levelEarned({
  view: { seats, you },
  state: { rules, play },
}: Table): Level | undefined {
  const winners = play ? rules.winners(play) : [];
  if (you === null || !winners.includes(you) || seats[you]?.standIn) return undefined;
  const rivals = seats.filter((_, seat) => seat !== you);
  const ranks = rivals.map(({ bot }) => LEVELS.findIndex((level) => level === bot));
  return ranks.includes(-1) ? undefined : LEVELS[Math.max(...ranks) + 1];
}

export function NextLevel({ table }: { readonly table: Table }): ReactNode {
  const t = usePlayText();
  const { open, busy } = useTableOpener();
  const { view } = table;
  const level = levelEarned(table);
  if (!level) return null;

  const { game, seats, help, options } = view;
  const goUp = (): void => {
    saveQuickOptions(game, { level });
    const role = ownSeat(view)?.suspect;
    open({ game, company: "bots", options: { seats: seats.length, role, help, options } });
  };
  return (
    <Button data-guarded icon={busy ? "clock" : "up"} onClick={goUp}>
      {t("end.nextLevel", { level })}
    </Button>
  );
}
