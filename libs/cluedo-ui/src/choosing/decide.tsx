import {
  cardsOf,
  endOf,
  isRoom,
  moverPlace,
  passageFrom,
  type Place,
  type Suggestion,
  type Walk,
} from "@parlour/cluedo";
import { sum } from "@parlour/engine";
import { Button, say } from "@parlour/ui";
import { Die } from "../art/Die";
import { DestinationList } from "../board/DestinationList";
import { isUnrefuted } from "../table/turn-so-far";
import { capitalised } from "../words/wording";
import { CardButtons } from "./Choices";
import { cardsIn, may, type Decision, type DecisionInput } from "./decision";
import { isAccusing } from "./draft";
import { showingTag, tagOf } from "./knowledge";
import { accusation, accuseButton, suggestion } from "./theories";

function opening(deciding: DecisionInput): Decision {
  const { words, context, legal, setDraft, send } = deciding;
  const { t } = words;
  const exit = may(legal, "takePassage") && passageFrom(moverPlace(context));
  const canSuggest = may(legal, "suggest");
  const other = exit ? "ask.rollOrPassage" : "ask.roll";
  return {
    id: "roll",
    text: t(canSuggest ? "ask.rollOrSuggest" : other),
    actions: (
      <>
        <Button data-first variant="primary" data-guarded onClick={() => send({ type: "roll" })}>
          <Die face={5} className="size-5 -rotate-12 rounded-sm ring-1 ring-ink/60" />
          {t("do.roll")}
        </Button>
        {canSuggest && (
          <Button onClick={() => setDraft({ step: "suggest" })}>{t("do.suggestHere")}</Button>
        )}
        {exit && (
          <Button
            title={t("do.passage", { room: words.card(exit, "into") })}
            data-guarded
            onClick={() => send({ type: "takePassage" })}
          >
            {t("do.passageShort")}
          </Button>
        )}
        {accuseButton(deciding)}
      </>
    ),
  };
}

function naming({ words, legal, notes, marks, send }: DecisionInput): Decision {
  const cards = cardsIn(legal);
  const content = (
    <CardButtons
      words={words}
      cards={cards}
      lit={cards}
      tagOf={(card) => tagOf(words, notes.grid, marks, card)}
      onChoose={(card) => send({ type: "nameCard", card })}
    />
  );
  return {
    id: "name",
    text: words.t("ask.name"),
    picker: { title: words.t("choose.clue"), content },
  };
}

function moving(
  { words, context, isPhone, send, onPreview }: DecisionInput,
  walks: readonly Walk[],
): Decision {
  const move = (to: Place): void => send({ type: "move", to });
  const rooms = walks
    .map(endOf)
    .filter(isRoom)
    .map((room) => (
      <Button key={room} variant="primary" data-guarded onClick={() => move(room)}>
        {words.card(room, "title")}
      </Button>
    ));
  return {
    id: "move",
    text: words.t("ask.move", { total: sum(context.dice ?? []) }),
    // A phone's list lies on the board, which leaves the prompt to the rooms.
    actions: isPhone ? (
      rooms.length > 0 && rooms
    ) : (
      <DestinationList
        words={words}
        walks={walks}
        isPhone={false}
        onPreview={onPreview}
        onChoose={move}
      />
    ),
  };
}

function answering(
  { words, context, legal, notes, send }: DecisionInput,
  asked: Suggestion,
): Decision {
  const { t } = words;
  const held = cardsIn(legal);
  const content = (
    <CardButtons
      words={words}
      cards={cardsOf(asked)}
      lit={held}
      tagOf={(card) =>
        held.includes(card)
          ? showingTag(words, notes.grid, card, context.turn)
          : { text: t("choose.notInHand"), tone: "cleared" }
      }
      onChoose={(card) =>
        held.includes(card) ? send({ type: "refute", card }) : say(t("choose.notHeld"))
      }
    />
  );
  return {
    id: "refute",
    text: t("ask.refute", { asker: words.who(context.turn) }),
    picker: { title: t("choose.answer"), content, isNarrow: true },
  };
}

function finishing(deciding: DecisionInput): Decision {
  const { words, context, send } = deciding;
  const { t } = words;
  const { seat = 0, card } = context.suggestion?.refuted ?? {};
  const shown =
    card &&
    capitalised(
      t("log.shown", {
        ...words.person(seat),
        ...words.asker(context.turn),
        card: words.card(card, "named"),
      }),
    );
  const spare = context.suggestion?.look?.card;
  const looked = spare && t("ask.sawSpare", { card: words.card(spare, "named") });
  return {
    id: "finish",
    text:
      shown ??
      looked ??
      t(isUnrefuted(context.suggestion, context.seats) ? "ask.unrefuted" : "ask.finish"),
    actions: (
      <>
        <Button data-first variant="primary" data-guarded onClick={() => send({ type: "endTurn" })}>
          {t("do.endTurn")}
        </Button>
        {accuseButton(deciding)}
      </>
    ),
  };
}

/** The decision that the legal commands put to a player, if they put any. */
export function decisionOf(deciding: DecisionInput): Decision | undefined {
  const { context, legal, walks, draft } = deciding;
  if (legal.length === 0) return undefined;
  const place = moverPlace(context);
  if (isAccusing(draft) && may(legal, "accuse")) return accusation(deciding);
  if (may(legal, "roll") && draft.step !== "suggest") return opening(deciding);
  if (may(legal, "suggest") && isRoom(place)) return suggestion(deciding, place);
  if (may(legal, "nameCard")) return naming(deciding);
  if (walks) return moving(deciding, walks);
  if (may(legal, "refute") && context.suggestion) return answering(deciding, context.suggestion);
  return finishing(deciding);
}
