import { DEALT_CARDS, fitsSeating, MAX_HANDS, seatingFault, sparesIn } from "@parlour/cluedo";
import type { CardboardGame, Entry, Seating } from "@parlour/cluedo";
import { cleanText, isVisible } from "@parlour/engine";
import { Button, Switch } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { CardPicks } from "./CardPicks";
import { AmericanSwitch, HelpChoice } from "./options";
import { Players } from "./Players";
import { newSeating, toggled, withFaceUp } from "./seating";
import { useWords, type Words } from "./words";

interface SetupProps {
  /** The game so far: the one to change, or the one whose company plays again. */
  readonly from: CardboardGame | undefined;
  readonly isNew: boolean;
  readonly onDone: (seating: Seating) => void;
  readonly onCancel: (() => void) | undefined;
  readonly onOpenFile: () => void;
}

/** With more, five players could not all have two cards. */
const MOST_FACE_UP = 8;

function faultText(
  { own }: Words,
  seating: Seating,
  entries: readonly Entry[],
): string | undefined {
  const fault = seatingFault(seating);
  const size = seating.players[seating.you ?? -1]?.handSize;
  if (fault === "sizes") return own("fault.sizes", { total: DEALT_CARDS - sparesIn(seating) });
  if (fault === "hand") return size === undefined ? own("fault.you") : own("fault.hand", { size });
  if (fault) return own(`fault.${fault}`);
  return entries.every((entry) => fitsSeating(seating, entry)) ? undefined : own("fault.spares");
}

function withCleanNames({ players, you, hand, faceUp }: Seating): Seating {
  const named = players.map(({ name, ...player }) => ({
    name: isVisible(name) ? cleanText(name) : "",
    ...player,
  }));
  return { players: named, you, hand, faceUp };
}

/** The players and the cards, before a game or to mend them during one. */
export function Setup({ from, isNew, onDone, onCancel, onOpenFile }: SetupProps): ReactNode {
  const [seating, setSeating] = useState<Seating>(() => (from && !isNew ? from : newSeating(from)));
  const { players, you, hand, faceUp } = seating;
  const [hasFaceUp, setHasFaceUp] = useState(faceUp.length > 0);
  const words = useWords(seating);
  const { own } = words;
  const entries = from && !isNew ? from.entries : [];
  const fault = faultText(words, seating, entries);
  const size = players[you ?? -1]?.handSize;
  const mayLieFaceUp = players.length < MAX_HANDS;
  return (
    <>
      <h1 className="font-display text-2xl leading-tight font-semibold wide:text-4xl">
        {own(isNew ? "title" : "menu.seating")}
      </h1>
      {isNew && <p className="mt-1 leading-snug text-muted">{own("setup.pitch")}</p>}
      <div className="my-4 grid flex-1 content-start **:scroll-mb-20 gap-x-10 gap-y-5 wide:my-6 wide:grid-cols-[2fr_3fr] wide:grid-rows-[auto_1fr]">
        <div className="space-y-2">
          <Players
            words={words}
            seating={seating}
            isCountFixed={entries.length > 0}
            onChange={setSeating}
          />
          {mayLieFaceUp && (
            <Switch
              label={own("setup.hasFaceUp")}
              checked={hasFaceUp}
              onChange={(isOn) => {
                setHasFaceUp(isOn);
                if (faceUp.length > 0) setSeating(withFaceUp(seating, []));
              }}
            />
          )}
          <AmericanSwitch />
        </div>
        <div className="space-y-5 wide:row-span-2">
          {mayLieFaceUp && hasFaceUp && (
            <CardPicks
              words={words}
              title={own("setup.faceUp")}
              picked={faceUp}
              isBarred={() => faceUp.length >= MOST_FACE_UP}
              onToggle={(card) => setSeating(withFaceUp(seating, toggled(faceUp, card)))}
            />
          )}
          {size !== undefined && (
            <CardPicks
              words={words}
              title={own("setup.hand")}
              count={own("setup.picked", { count: hand.length, size })}
              picked={hand}
              isBarred={(card) => faceUp.includes(card)}
              onToggle={(card) => setSeating({ ...seating, hand: toggled(hand, card) })}
            />
          )}
        </div>
        <div className="space-y-3">
          <HelpChoice />
          {isNew && (
            <Button icon="upload" onClick={onOpenFile}>
              {own("menu.open")}
            </Button>
          )}
        </div>
      </div>
      <div className="sticky bottom-0 -mx-3 flex items-center justify-end gap-2 border-t bg-house-950 px-3 py-2 wide:-mx-6 wide:rounded-t-xl wide:px-6">
        <p
          id="seating-fault"
          role="status"
          className="mr-auto text-sm leading-tight wide:mr-2 wide:text-base"
        >
          {fault}
        </p>
        {onCancel && <Button onClick={onCancel}>{own("do.cancel")}</Button>}
        <Button
          data-guarded
          variant="primary"
          disabled={fault !== undefined}
          aria-describedby="seating-fault"
          onClick={() => onDone(withCleanNames(seating))}
        >
          {own(isNew ? "setup.start" : "setup.save")}
        </Button>
      </div>
    </>
  );
}
