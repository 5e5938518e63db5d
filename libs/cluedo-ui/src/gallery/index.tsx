import { cardsOf, HELP_LEVELS, kindOf, KINDS } from "@parlour/cluedo";
import type { Card, Cluedo, Triple } from "@parlour/cluedo";
import type { GameGallery, GuessPickerProps, GuessProps } from "@parlour/ui";
import type { ReactNode } from "react";
import { CardFace } from "../cards/CardFace";
import { KindChoice } from "../choosing/Choices";
import { tagOf } from "../choosing/knowledge";
import { spectatorHelp, useNotes } from "../notebook/useNotes";
import { capitalised, useWording } from "../words/wording";

/** The cards wear what the notebook and the pencil say of them, as a dialog hides the notebook. */
function Picker({ moment, guess, help, marks, onChange }: GuessPickerProps<Cluedo>): ReactNode {
  const words = useWording(moment, null);
  const level = HELP_LEVELS.find((known) => known === help) ?? "none";
  const { grid } = useNotes(moment, spectatorHelp(level, moment.seats));
  const onChoose = (card: Card): void => {
    const cards = { ...guess, [kindOf(card)]: card };
    onChange({ guess: cards, isWhole: KINDS.every((kind) => kind in cards) });
  };
  return KINDS.map((kind) => (
    <KindChoice
      key={kind}
      words={words}
      kind={kind}
      choice={{ title: "", kinds: KINDS, cards: guess, onChoose }}
      tagOf={(card) => tagOf(words, grid, marks, card)}
    />
  ));
}

function Guess({ moment, guess }: GuessProps<Cluedo>): ReactNode {
  const words = useWording(moment, null);
  const theory = guess as Triple;
  return (
    <figure>
      <div aria-hidden className="flex justify-center gap-2">
        {cardsOf(theory).map((card) => (
          <CardFace key={card} card={card} className="w-20 min-w-0 sideways:w-14 wide:w-28" />
        ))}
      </div>
      <figcaption className="mt-2 text-center font-display text-balance">
        {capitalised(words.theory(theory))}
      </figcaption>
    </figure>
  );
}

const cluedoGallery: GameGallery<Cluedo> = { guessing: { Picker, Guess } };

export default cluedoGallery;
