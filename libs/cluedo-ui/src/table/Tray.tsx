import { cardsOf, isOpenClue, type Card, type Clue, type Dice, type Triple } from "@parlour/cluedo";
import { sum } from "@parlour/engine";
import clsx from "clsx";
import type { ReactNode } from "react";
import { CluedoCardBack } from "../art/CluedoCardBack";
import { Envelope } from "../art/Envelope";
import { Arrival } from "../cards/Arrival";
import { CardFace } from "../cards/CardFace";
import { Avatar, Illustration } from "../cards/Illustration";
import type { Wording } from "../words/wording";
import { RolledDice } from "./Throw";
import { isUnrefuted, type TurnSoFar } from "./turn-so-far";

interface TrayProps {
  readonly words: Wording;
  readonly turn: TurnSoFar;
  readonly hasGlass: boolean;
  readonly animate: boolean;
  /** For a strip over the board, or a narrow column. Everything on it is sized in `em`. */
  readonly compact?: boolean;
  /** For a television: three cards lie one under another, with large names beside them. */
  readonly listed?: boolean;
}

const STAMP =
  "rounded-sm px-[0.5em] py-[0.15em] text-center leading-tight font-semibold shadow-piece";

/** What this turn has put on the table: the dice and the clue, then the three cards in question. */
export function Tray({ words, turn, hasGlass, animate, compact, listed }: TrayProps): ReactNode {
  const { t, suspects } = words;
  const { dice, clue, revealed, passage, suggestion, accused } = turn;
  // A tray that gave way to the move comes back as it was.
  const isFresh = animate && !turn.hasMoved;

  const picture = (card: Clue): ReactNode =>
    listed && !isOpenClue(card) ? (
      <span className="paper flex items-center gap-[0.5em] rounded-[0.4em] p-[0.2em] font-display text-[1.15em] leading-none font-semibold shadow-piece">
        <Illustration of={card} className="size-[2.2em] shrink-0 rounded-[0.25em]" />
        {words.card(card, "title")}
      </span>
    ) : (
      <CardFace card={card} squat={compact} className={clsx(listed && "mx-auto w-[7em]")} />
    );
  const face = (card: Clue, delay = 0, play = animate): ReactNode => (
    <Arrival
      key={card}
      how="flip"
      play={play}
      delay={delay}
      className={clsx("min-w-0", listed ? "w-[14em]" : compact ? "w-[5em]" : "w-[5.2em]")}
    >
      {picture(card)}
    </Arrival>
  );
  const heading = (text: string, seat: number | null): ReactNode => {
    const suspect = seat === null ? undefined : suspects[seat];
    return (
      <div className="flex items-center justify-center gap-[0.4em] font-semibold whitespace-nowrap text-accent">
        {suspect && <Avatar suspect={suspect} className="size-[1.6em]" />}
        {text}
      </div>
    );
  };
  const group = (key: string, title: ReactNode, things: ReactNode): ReactNode => (
    <div key={key} className="relative flex min-w-0 flex-col items-center gap-[0.4em]">
      {title}
      <div
        className={clsx(
          "relative flex max-w-full items-center justify-center gap-[0.35em]",
          listed && "flex-col",
        )}
      >
        {things}
      </div>
    </div>
  );
  const secret = (card: Card | null): ReactNode =>
    card ? (
      <div className="rounded-[0.45em] shadow-glow">{face(card)}</div>
    ) : (
      <Arrival how="deal" play={animate}>
        <CluedoCardBack
          className={clsx(
            "shadow-piece",
            listed ? "h-[2.8em]" : compact ? "h-[5.2em]" : "w-[5.2em]",
          )}
        />
      </Arrival>
    );
  const three = (triple: Triple): ReactNode =>
    cardsOf(triple).map((card, index) => face(card, index * 140));
  const stamp = (text: string, delay: number, colours: string): ReactNode => (
    <Arrival
      how="stamp"
      play={animate}
      delay={delay}
      className={clsx(
        STAMP,
        "-rotate-6 border border-ivory text-[1.3em] whitespace-nowrap",
        !listed && "absolute top-[38%]",
        colours,
      )}
    >
      {text}
    </Arrival>
  );
  const rolled = (pips: Dice): ReactNode => (
    <RolledDice
      words={words}
      dice={pips}
      hasGlass={hasGlass}
      animate={isFresh}
      className={clsx("gap-[0.7em]", !compact && "p-[0.5em]")}
      dieClassName={compact || listed ? "size-[3.2em]" : "size-[4.6em]"}
    />
  );

  if (accused) {
    const verdict = stamp(
      t(accused.correct ? "tray.right" : "tray.wrong"),
      1100,
      accused.correct ? "brass" : "bg-oxblood",
    );
    return [
      group(
        "accused",
        heading(t("tray.accusation"), turn.seat),
        <>
          {three(accused)}
          {verdict}
        </>,
      ),
      accused.envelope && group("envelope", heading(t("envelope"), null), three(accused.envelope)),
    ];
  }
  if (suggestion) {
    const { refuted, look } = suggestion;
    const unrefuted =
      isUnrefuted(suggestion, suspects.length) && stamp(t("tray.unrefuted"), 300, "bg-oxblood");
    return [
      group(
        "asked",
        heading(t("tray.suggestion"), turn.seat),
        <>
          {three(suggestion)}
          {unrefuted}
        </>,
      ),
      refuted &&
        group(
          "shown",
          heading(t(turn.seat === words.you ? "tray.shownToYou" : "tray.shown"), refuted.seat),
          secret(refuted.card),
        ),
      look &&
        group(
          "spare",
          heading(t("spares.one", { place: look.place + 1 }), turn.seat),
          secret(look.card),
        ),
    ];
  }
  const holder =
    revealed &&
    (revealed.holder === null
      ? heading(t("tray.unheld"), null)
      : heading(t("tray.shown"), revealed.holder));
  return [
    dice &&
      group(
        "dice",
        !compact && heading(t("tray.rolled", { total: sum(dice) }), turn.seat),
        rolled(dice),
      ),
    passage && group("passage", heading(t("tray.passage"), turn.seat), face(passage.to)),
    clue &&
      group(
        "clue",
        holder ?? heading(t("tray.clue"), null),
        face(revealed?.card ?? clue, 0, isFresh),
      ),
  ];
}

/** What lies on the baize while no turn has put anything there. */
export function EmptyTray(): ReactNode {
  return <Envelope className="size-[8em] -rotate-6 opacity-80" />;
}
