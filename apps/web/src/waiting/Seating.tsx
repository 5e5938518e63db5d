import { usePending, type Table } from "@parlour/client";
import { LEVELS, type Level } from "@parlour/engine";
import type { PublicSeat } from "@parlour/table";
import { Button, Switch, useKitText } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { Confirm } from "../site/Confirm";
import { useBotNames } from "../site/names";
import { useSend } from "../table/requests";
import { useWaitingText } from "./messages";
import { hasNoFreeSeat, Seats } from "./Seats";

interface SeatingProps {
  readonly table: Table;
  readonly onChoose?: (seat: PublicSeat) => void;
  /** At a table on this device, a person is chosen to be changed, and is removed without a word. */
  readonly isLocal?: boolean;
}

/** The seats, and the host's ways to fill and empty them. */
export function Seating({ table, onChoose, isLocal }: SeatingProps): ReactNode {
  const t = useWaitingText();
  const kit = useKitText();
  const botNames = useBotNames();
  const send = useSend();
  // The next bot's name depends on the seats, so it waits until they are up to date.
  const isBusy = usePending("addBot", "remove").length > 0;
  const [unwanted, setUnwanted] = useState<PublicSeat>();
  const [isForGood, setForGood] = useState(false);
  const { view } = table;
  const isFull = hasNoFreeSeat(view);

  const addBot = (level: Level): void => {
    const name = botNames.find((free) => !view.seats.some((seat) => seat.name === free));
    if (!isBusy) send({ type: "addBot", level, name });
  };
  const remove = ({ id }: PublicSeat, bar = false): void => send({ type: "remove", seat: id, bar });
  const onRemove = (seat: PublicSeat): void => {
    setForGood(false);
    if (seat.bot ?? isLocal) remove(seat);
    else setUnwanted(seat);
  };

  return (
    <div className="baize rounded-3xl border-6 border-walnut p-3 outline outline-brass-dark wide:p-5">
      <Seats
        table={table}
        onRemove={view.youHost ? onRemove : undefined}
        onChoose={onChoose}
        chooseLabel={isLocal ? (name) => t("change", { name }) : undefined}
      />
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
              aria-disabled={isBusy}
              onClick={() => addBot(level)}
              className="bg-black/25! max-sm:grow max-sm:basis-2/5 max-sm:gap-1 max-sm:px-1"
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
          onConfirm={() => remove(unwanted, isForGood)}
          onClose={() => setUnwanted(undefined)}
        >
          <p className="mb-2">{t("removeAbout")}</p>
          <Switch
            label={t("forGood.label")}
            description={t("forGood.about")}
            checked={isForGood}
            onChange={setForGood}
          />
        </Confirm>
      )}
    </div>
  );
}
