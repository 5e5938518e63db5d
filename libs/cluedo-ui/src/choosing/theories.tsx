import { cardsOf, KINDS, type Kind, type Room, type Triple } from "@parlour/cluedo";
import { Button, Icon, say } from "@parlour/ui";
import type { ReactNode } from "react";
import { CardFace } from "../cards/CardFace";
import { KindChoice } from "./Choices";
import { may, type Choice, type Decision, type DecisionInput } from "./decision";
import { chosenIn, freshAccusation, withCard } from "./draft";
import { tagOf, warningsFor } from "./knowledge";

/** An accusation needs no table, so the daily case makes one too. */
interface AccusationInput extends Pick<
  DecisionInput,
  "words" | "notes" | "marks" | "draft" | "setDraft" | "showChoice"
> {
  readonly send: (command: { readonly type: "accuse" } & Triple) => void;
}

function choosing(
  { words, notes, marks, draft, setDraft }: AccusationInput,
  title: string,
  kinds: readonly Kind[],
): Pick<Decision, "picker" | "choice"> {
  const choice: Choice = {
    title,
    kinds,
    cards: draft.cards,
    onChoose: (card) => setDraft(withCard(draft, card)),
  };
  const content = kinds.map((kind) => (
    <KindChoice
      key={kind}
      words={words}
      kind={kind}
      choice={choice}
      tagOf={(card) => tagOf(words, notes.grid, marks, card)}
    />
  ));
  return { choice, picker: { title, content } };
}

function sayWhatIsMissing({ words, draft, showChoice }: AccusationInput): void {
  showChoice?.();
  say(words.t("choose.missing", { kind: KINDS.find((kind) => !draft.cards?.[kind]) ?? "room" }));
}

export function accuseButton({ words, context, notes, setDraft }: DecisionInput): ReactNode {
  return (
    <Button onClick={() => setDraft(freshAccusation(context, notes.grid))}>
      {words.t("do.accuse")}
    </Button>
  );
}

export function suggestion(deciding: DecisionInput, room: Room): Decision {
  const { words, legal, draft, setDraft, send } = deciding;
  const { t } = words;
  const { suspect, weapon } = chosenIn(draft);
  const cancel = may(legal, "roll") ? () => setDraft({}) : undefined;
  return {
    id: "suggest",
    text: t("ask.suggest", { room: words.card(room, "in") }),
    ...choosing(deciding, t("choose.suggestion"), ["suspect", "weapon"]),
    cancel,
    actions: (
      <>
        <Button
          variant="primary"
          aria-disabled={!suspect || !weapon}
          data-guarded
          onClick={() =>
            suspect && weapon
              ? send({ type: "suggest", suspect, weapon })
              : sayWhatIsMissing(deciding)
          }
        >
          {t("do.suggest")}
        </Button>
        {cancel ? (
          <Button onClick={cancel}>{t("do.cancel")}</Button>
        ) : (
          <>
            <Button data-guarded onClick={() => send({ type: "endTurn" })}>
              {t("do.endTurn")}
            </Button>
            {accuseButton(deciding)}
          </>
        )}
      </>
    ),
  };
}

function confirmation(
  { words, notes, draft, setDraft, send }: AccusationInput,
  accused: Triple,
): Decision {
  const { t } = words;
  const warnings = notes.evidence ? warningsFor(words, notes.evidence, accused) : [];
  const back = (): void => setDraft({ ...draft, step: "accuse" });
  const content = (
    <>
      <div className="flex justify-center gap-2">
        {cardsOf(accused).map((card) => (
          <CardFace key={card} card={card} className="w-18 min-w-0 wide:w-28" />
        ))}
      </div>
      {warnings.length > 0 && (
        <div
          role="alert"
          className="flex items-center gap-2 rounded-lg bg-oxblood px-2 py-1.5 text-xs leading-snug wide:px-3 wide:text-sm"
        >
          <Icon name="alert" className="size-6" />
          <div>
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </div>
        </div>
      )}
    </>
  );
  return {
    id: "confirm",
    text: t("ask.confirm", { theory: words.theory(accused) }),
    picker: { title: t("choose.accusation"), content, isNarrow: true },
    cancel: back,
    // The way back lies where "Accuse" was. It is guarded too, or a double press would close the
    // question before it was read.
    actions: (
      <>
        <Button data-first data-guarded onClick={back}>
          {t("do.back")}
        </Button>
        <Button onClick={() => setDraft({})}>{t("do.cancel")}</Button>
        <Button variant="danger" data-guarded onClick={() => send({ type: "accuse", ...accused })}>
          {t("do.confirm")}
        </Button>
      </>
    ),
  };
}

export function accusation(deciding: AccusationInput): Decision {
  const {
    words: { t },
    draft,
    setDraft,
  } = deciding;
  const { suspect, weapon, room } = chosenIn(draft);
  const accused = suspect && weapon && room && { suspect, weapon, room };
  if (accused && draft.step === "confirm") return confirmation(deciding, accused);
  const cancel = (): void => setDraft({});
  return {
    id: "accuse",
    text: t("ask.accuse"),
    ...choosing(deciding, t("choose.accusation"), KINDS),
    cancel,
    actions: (
      <>
        <Button
          variant="danger"
          aria-disabled={!accused}
          onClick={() =>
            accused ? setDraft({ ...draft, step: "confirm" }) : sayWhatIsMissing(deciding)
          }
        >
          {t("do.review")}
        </Button>
        <Button onClick={cancel}>{t("do.cancel")}</Button>
      </>
    ),
  };
}
