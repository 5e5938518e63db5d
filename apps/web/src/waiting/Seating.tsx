import type { PublicSeat } from "@parlour/api";
import { LEVELS, type Level } from "@parlour/engine";
import { Button, useKitText } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { line } from "../line/line";
import { Confirm } from "../site/Confirm";
import { useErrand } from "../site/errand";
import { useBotNames } from "../site/names";
import type { Table } from "../table/feed";
import { hasNoFreeSeat } from "../table/standing";
import { useWaitingText } from "./messages";
import { Seats } from "./Seats";

/** The seats, and the host's ways to fill and empty them. */
export function Seating({ table }: { readonly table: Table }): ReactNode {
  const t = useWaitingText();
  const kit = useKitText();
  const botNames = useBotNames();
  const { busy, run } = useErrand();
  const [unwanted, setUnwanted] = useState<PublicSeat>();
  const { id, view } = table;
  const isFull = hasNoFreeSeat(view);

  const addBot = (level: Level): void => {
    const name = botNames.find((free) => !view.seats.some((seat) => seat.name === free));
    run(level, () => line.send((api) => api.table.addBot.mutate({ table: id, level, name })));
  };
  const remove = ({ id: seat }: PublicSeat): void =>
    run(seat, () => line.send((api) => api.table.remove.mutate({ table: id, seat })));
  const onRemove = (seat: PublicSeat): void => (seat.bot ? remove(seat) : setUnwanted(seat));

  return (
    <div className="baize rounded-3xl border-6 border-walnut p-3 outline outline-brass-dark wide:p-5">
      <Seats table={table} onRemove={view.youHost ? onRemove : undefined} />
      {view.youHost && (
        <div
          role="group"
          aria-label={t("addBot")}
          className="mt-3 flex flex-wrap items-center justify-center gap-2 text-sm wide:mt-4"
        >
          <span className="text-center max-sm:w-full">{t(isFull ? "full" : "addBot")}</span>
          {LEVELS.map((level) => (
            <Button
              key={level}
              icon="plus"
              disabled={isFull}
              aria-disabled={busy !== undefined}
              onClick={() => addBot(level)}
              className="bg-black/25! max-sm:flex-1 max-sm:gap-1 max-sm:px-1"
            >
              {kit(`level.${level}`)}
            </Button>
          ))}
        </div>
      )}
      {unwanted && (
        <Confirm
          open
          title={t("remove", { name: unwanted.name })}
          verb={t("removeVerb")}
          onConfirm={() => remove(unwanted)}
          onClose={() => setUnwanted(undefined)}
        >
          {t("removeAbout")}
        </Confirm>
      )}
    </div>
  );
}
