import { handSizesIn, kindOf, type Card, type Fact, type Seating } from "@parlour/cluedo";
import { Button, Dialog, Segmented } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { CardPicks } from "./CardPicks";
import { toggled } from "./seating";
import { entryText, type Words } from "./words";

function withCardToggled(fact: Fact, card: Card): Fact {
  if ("notSolution" in fact) {
    const replaced = (old: Card): Card => (kindOf(old) === kindOf(card) ? card : old);
    return { notSolution: fact.notSolution.map(replaced) };
  }
  if ("has" in fact) return { ...fact, has: toggled(fact.has, card) };
  if ("lacks" in fact) return { ...fact, lacks: toggled(fact.lacks, card) };
  return { ...fact, hasOneOf: toggled(fact.hasOneOf, card) };
}

function cardsNamedIn(fact: Fact): readonly Card[] {
  if ("notSolution" in fact) return fact.notSolution;
  if ("has" in fact) return fact.has;
  return "lacks" in fact ? fact.lacks : fact.hasOneOf;
}

interface FactDialogProps {
  readonly words: Words;
  readonly seating: Seating;
  readonly number: number;
  readonly fact: Fact;
  readonly onSave: (fact: Fact) => void;
  readonly onRemove: () => void;
  readonly onClose: () => void;
}

/** Changes a fact from a hand-written file. It is no turn, and may name any number of cards. */
export function FactDialog(props: FactDialogProps): ReactNode {
  const { words, seating, number, onSave, onRemove, onClose } = props;
  const { own, label } = words;
  const [fact, setFact] = useState(props.fact);
  const cards = cardsNamedIn(fact);
  const actions = (
    <>
      <Button data-guarded variant="danger" onClick={onRemove}>
        {own("do.remove")}
      </Button>
      <Button
        data-guarded
        variant="primary"
        disabled={cards.length === 0}
        onClick={() => onSave(fact)}
      >
        {own("do.save")}
      </Button>
    </>
  );
  return (
    <Dialog
      open
      title={own("clash.entry", { number })}
      onClose={onClose}
      actions={actions}
      className="wide:w-2xl"
    >
      <div className="-mx-3 space-y-3">
        {"seat" in fact && (
          <Segmented
            hideLabel
            label={own("setup.players")}
            options={handSizesIn(seating).map((_, seat) => ({ value: seat, label: label(seat) }))}
            value={fact.seat}
            onChange={(seat) => setFact({ ...fact, seat })}
          />
        )}
        <p>
          {"seat" in fact
            ? entryText(words, seating, { type: "fact", fact }).outcome
            : own("log.wrong")}
        </p>
        <CardPicks
          words={words}
          title={own("ask.cards")}
          picked={cards}
          onToggle={(card) => setFact(withCardToggled(fact, card))}
        />
      </div>
    </Dialog>
  );
}
