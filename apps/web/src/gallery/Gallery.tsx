import { useOpenHands, type Playback, type Table } from "@parlour/client";
import { itemAt } from "@parlour/engine";
import { MANIFESTS } from "@parlour/games-ui";
import { hasOpenHands, isOver } from "@parlour/table";
import type { GameUi, Moment, NotebookMarks } from "@parlour/ui";
import { useQuery } from "@tanstack/react-query";
import { useMemo, useState, type ReactNode } from "react";
import { Chance, Chances } from "./Chances";
import { Channel } from "./Channel";
import { Guessing } from "./Guessing";
import { HeaderButton } from "./HeaderButton";
import { useGalleryText } from "./messages";
import { usePencil } from "./pencil";

/** What a spectator's page has more than a player's. */
export interface GalleryExtras {
  /** For the scene alone. The log keeps to what is public. */
  readonly shown?: Moment;
  readonly pencil?: NotebookMarks;
  readonly button?: ReactNode;
  readonly banner?: ReactNode;
}

export interface GalleryProps {
  readonly table: Table;
  readonly ui: GameUi;
  readonly playback: Playback;
  readonly moment: Moment;
  readonly tv: boolean;
  readonly children: (extras: GalleryExtras) => ReactNode;
}

/** Around a spectator's table. No player loads it. */
export default function Gallery(props: GalleryProps): ReactNode {
  const { table, ui, playback, moment, tv } = props;
  const { view } = table;
  const t = useGalleryText();
  const { data: parts } = useQuery({
    queryKey: ["gallery", view.game],
    queryFn: () => ui.loadGallery(),
    staleTime: "static",
    structuralSharing: false,
  });
  const pencil = usePencil(table.id);
  const isOpen = hasOpenHands(view);
  const [areHandsUp, setHandsUp] = useState(false);
  const hands = useOpenHands(table, areHandsUp);

  const chances = isOpen ? parts?.chances : undefined;
  const seats = useMemo(
    () =>
      chances
        ? moment.seats.map((seat, index) => ({ ...seat, figure: <Chance seat={index} /> }))
        : moment.seats,
    [chances, moment.seats],
  );
  // The ending turns up more than the hands.
  const isAtEnd = isOver(view) && playback.isAtPresent;
  const shown: Moment =
    hands && !isAtEnd
      ? { ...hands, at: Math.min(moment.at, hands.events.length), viewer: "all", seats }
      : { ...moment, seats };

  const handsButton = !isAtEnd && (
    <HeaderButton
      icon={areHandsUp ? "eye" : "eyeOff"}
      title={t("hands.turnUp")}
      aria-pressed={areHandsUp}
      onClick={() => setHandsUp(!areHandsUp)}
    >
      {t("hands.label")}
    </HeaderButton>
  );
  const guessButton = parts?.guessing && (
    <Guessing table={table} ui={ui} parts={parts.guessing} moment={moment} marks={pencil.marks} />
  );
  const ownExtras = {
    pencil: MANIFESTS[view.game].hasNotebook ? pencil : undefined,
    button: isOpen ? handsButton : guessButton,
    banner: <Channel table={table} isAtEnd={isAtEnd} />,
  };
  return (
    <Chances ask={chances} state={itemAt(shown.states, shown.at)}>
      {props.children({ shown, ...(!tv && ownExtras) })}
    </Chances>
  );
}
