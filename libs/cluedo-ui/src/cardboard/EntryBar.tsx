import { seatsAfter, type Card, type CardboardGame } from "@parlour/cluedo";
import { range, type Seat } from "@parlour/engine";
import { Button, IconButton, SeatName } from "@parlour/ui";
import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Avatar, Illustration } from "../cards/Illustration";
import { cardsIn, progressOf, seatOf, showableIn, takesOneCard, withAnswerer } from "./draft";
import type { Draft, Progress } from "./draft";
import type { Words } from "./words";

function Option({ className, ...rest }: ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      data-guarded
      className={clsx(
        "flex min-h-13 min-w-touch flex-1 basis-0 flex-col items-center justify-center gap-0.5 rounded-lg border border-accent/45 bg-raised px-0.5 text-xs leading-none font-medium select-none hover:border-accent aria-pressed:brass wide:min-h-18 wide:gap-1 wide:text-sm",
        className,
      )}
      {...rest}
    />
  );
}

const PICTURE = "size-7 wide:size-10";

interface EntryBarProps {
  readonly words: Words;
  readonly game: CardboardGame;
  readonly draft: Draft;
  /** Said in place of the prompt. */
  readonly remark: string | undefined;
  readonly onProgress: (progress: Progress) => void;
}

interface Step {
  /** Another step has other buttons, so that a second tap is not taken for one of them. */
  readonly id: string;
  readonly text: string;
  readonly options?: ReactNode;
  readonly back?: { readonly label: string; readonly to: Draft };
}

function stepOf({ words, game, draft, onProgress }: EntryBarProps): Step {
  const { own, actor, label } = words;
  const { type, step, answerer } = draft;
  const seat = seatOf(game, draft);
  const cards = cardsIn(draft);
  const everyone = range(game.players.length);
  const among = everyone.map((each) => ({ name: label(each) }));
  const isAccusation = type === "accusation";

  const player = (each: Seat, isPressed: boolean, next: () => Progress): ReactNode => (
    <Option key={each} aria-pressed={isPressed} onClick={() => onProgress(next())}>
      {game.players[each] && <Avatar suspect={game.players[each].suspect} className={PICTURE} />}
      <SeatName name={label(each)} among={among} className="w-full leading-tight" />
    </Option>
  );
  const answers = (seats: readonly Seat[]): ReactNode => (
    <>
      {seats.map((each) => player(each, each === answerer, () => withAnswerer(game, draft, each)))}
      <Option
        aria-pressed={answerer === null}
        onClick={() => onProgress(withAnswerer(game, draft, null))}
        className="max-[22rem]:text-[0.6875rem] max-[22rem]:tracking-tighter"
      >
        {own("nobody")}
      </Option>
    </>
  );
  const finish = (text: string): ReactNode => (
    <Button
      data-guarded
      variant="primary"
      onClick={() => onProgress(progressOf(game, draft))}
      className="flex-1"
    >
      {text}
    </Button>
  );

  if (takesOneCard(draft)) {
    if (type === "spare") {
      return { id: type, text: own("ask.spare"), options: cards && finish(own("do.note")) };
    }
    if (!cards) return { id: type, text: own("ask.clue") };
    return { id: "holder", text: own("ask.holder"), options: answers(everyone) };
  }
  if (!cards || step === "seat") {
    const choose = (each: Seat) => (): Progress => ({
      draft: { ...draft, seat: each, step: undefined },
    });
    return {
      id: "seat",
      text: cards
        ? own(isAccusation ? "ask.accuser" : "ask.asker")
        : own(isAccusation ? "ask.accusation" : "ask.suggestion", actor(seat)),
      options: everyone.map((each) => player(each, each === seat, choose(each))),
    };
  }
  const back = {
    label: own(isAccusation ? "do.changeAccuser" : "do.changeAsker"),
    to: { ...draft, step: "seat" as const },
  };
  if (isAccusation) {
    const text = own("ask.wasWrong", { ...actor(seat), cards: words.shortList(cards) });
    return { id: "wrong", text, options: finish(own("do.wrong")), back };
  }
  if (step !== "shown") {
    const options = answers(seatsAfter(game, seat));
    return { id: "answerer", text: own("ask.answerer", actor(seat)), options, back };
  }
  const show = (shown: Card | null) => (): void =>
    onProgress(progressOf(game, { ...draft, shown }));
  return {
    id: "shown",
    text: own(answerer === game.you ? "ask.shownByYou" : "ask.shownToYou"),
    back: { label: own("do.back"), to: { ...draft, step: undefined } },
    options: (
      <>
        {showableIn(game, draft).map((card) => (
          <Option
            key={card}
            aria-label={words.card(card, "title")}
            aria-pressed={card === draft.shown}
            onClick={show(card)}
            className="min-w-fit"
          >
            <Illustration of={card} className={clsx(PICTURE, "rounded-sm")} />
            {words.card(card, "short")}
          </Option>
        ))}
        <Option onClick={show(null)}>{own("do.unsure")}</Option>
      </>
    ),
  };
}

/** One line that asks for the next tap, and under the thumb the players or cards to tap. */
export function EntryBar(props: EntryBarProps): ReactNode {
  const { words, draft, remark, onProgress } = props;
  const { id, text, options, back } = stepOf(props);
  const { replaces: number } = draft;
  return (
    <section aria-label={words.own("ask.title")} className="px-1">
      <div className="flex h-touch items-center wide:h-13">
        {back && (
          <IconButton
            icon="left"
            label={back.label}
            onClick={() => onProgress({ draft: back.to })}
          />
        )}
        <p
          role="status"
          className={clsx(
            "line-clamp-2 min-w-0 text-sm leading-tight font-medium wrap-anywhere wide:text-base",
            back ? "pr-1" : "px-2",
            remark && "text-accent",
          )}
        >
          {number && <b className="text-accent">{words.own("ask.editing", { number })} </b>}
          {remark ?? text}
        </p>
      </div>
      <div key={id} className="flex min-h-13 flex-wrap gap-0.75 wide:min-h-18 wide:gap-1.5">
        {options}
      </div>
    </section>
  );
}
