import { BRANCH_CARDS, itemAt, LEVELS, type Branch, type Seat } from "@parlour/engine";
import { HelpPicker } from "@parlour/games-ui";
import { handOver, PLAY_ON_ADDRESS } from "@parlour/local";
import { Button, Dialog, Segmented, useKitText, usePreference, type SeatView } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import type { Replay } from "../opening/open";
import { turnAt, type Stops } from "../viewer/stops";
import { usePlayOnText } from "./messages";
import { playableMoment } from "./moments";

export interface Wish {
  readonly at: number;
  /** Without one, or if it is out of the game, the seat that is to move is offered. */
  readonly seat?: Seat;
}

interface PlayOnDialogProps {
  readonly replay: Replay;
  readonly seats: readonly SeatView[];
  readonly stops: Stops;
  readonly wish: Wish;
  readonly onClose: () => void;
}

export function PlayOnDialog(props: PlayOnDialogProps): ReactNode {
  const { replay, seats, stops, wish, onClose } = props;
  const { id, record, timeline, ui } = replay;
  const { rules } = ui;
  const t = usePlayOnText();
  const kit = useKitText();
  const whole = timeline.seenBy("all");
  const at = playableMoment(rules, whole, wish.at);
  const state = itemAt(whole.states, at);
  const inPlay = [...seats.keys()].filter((each) => !rules.isOut(state, each));
  const [seat, setSeat] = useState(
    [wish.seat, rules.onTurn(state)].find((each) => inPlay.includes(each ?? -1)) ?? inPlay[0] ?? 0,
  );
  const [cards, setCards] = useState<Branch["cards"]>("dealt-again");
  const [level, setLevel] = useState(
    LEVELS.findLast((known) => seats.some(({ bot }) => bot === known)) ?? "medium",
  );
  const [help, setHelp] = usePreference("playOn.help", "facts");

  const play = (): void => {
    const named = seats.map(({ name }) => ({ name }));
    const begun = { ...record, seats: named, events: record.events.slice(0, at) };
    handOver("playOn", { record: begun, at, seat, cards, level, help });
    location.assign(PLAY_ON_ADDRESS);
  };
  const actions = (
    <Button data-guarded data-autofocus variant="primary" icon="play" onClick={play}>
      {t("play")}
    </Button>
  );
  const turn = turnAt(stops, at + 1);
  return (
    <Dialog open onClose={onClose} title={t("title")} actions={actions}>
      <div className="flex flex-col gap-3 phone:[&_label]:px-1 wide:gap-4">
        <p className="text-sm leading-snug">
          {t(at < wish.at ? "fromLast" : at === 1 ? "fromDeal" : "from", { turn })}
        </p>
        <Segmented
          label={t("seat")}
          options={inPlay.map((value) => ({
            value,
            label: <bdi className="max-w-32 truncate">{itemAt(seats, value).name}</bdi>,
          }))}
          value={seat}
          onChange={setSeat}
        />
        <Segmented
          label={t("cards.label")}
          options={BRANCH_CARDS.map((value) => ({
            value,
            label: t(`cards.${value}.name`),
          }))}
          value={cards}
          description={t(`cards.${cards}.about`)}
          onChange={setCards}
        />
        <Segmented
          label={t("level")}
          options={LEVELS.map((value) => ({ value, label: kit(`level.${value}`) }))}
          value={level}
          onChange={setLevel}
        />
        <HelpPicker game={id} value={help} isBrief onChange={setHelp} />
      </div>
    </Dialog>
  );
}
