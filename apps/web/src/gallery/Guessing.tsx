import { reasonOf, sealGuess, useClient, useGuesses, useMe, useRequest } from "@parlour/client";
import type { Table } from "@parlour/client";
import { isOver } from "@parlour/table";
import { Button, Dialog, say, TextField } from "@parlour/ui";
import type { GameGallery, GameUi, GuessDraft, Moment, NotebookMarks } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { useSuggestedName } from "../site/names";
import { useExplanation } from "../site/refusals";
import { HeaderButton } from "./HeaderButton";
import { useGalleryText } from "./messages";
import { turnAfter } from "./turns";

interface GuessingProps {
  readonly table: Table;
  readonly ui: GameUi;
  readonly parts: NonNullable<GameGallery["guessing"]>;
  readonly moment: Moment;
  readonly marks: NotebookMarks["marks"];
}

/** The button that makes a guess, and later shows it. A draft outlasts its dialog. */
export function Guessing(props: GuessingProps): ReactNode {
  const { table, ui, parts, moment } = props;
  const t = useGalleryText();
  const guesses = useGuesses(table);
  const [isOpen, setOpen] = useState(false);
  const [draft, setDraft] = useState<GuessDraft>({ guess: {}, isWhole: false });
  const close = (): void => {
    setOpen(false);
  };
  if (!guesses?.own && !guesses?.mayGuess) return null;

  const { own } = guesses;
  return (
    <>
      <HeaderButton
        icon={own ? "check" : "search"}
        title={t(own ? "guess.title" : "guess.make")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t(own ? "guess.sealedLabel" : "guess.label")}
      </HeaderButton>
      {isOpen && !own && <Sealing {...props} draft={draft} onChange={setDraft} onClose={close} />}
      {isOpen && own && (
        <Dialog open title={t("guess.title")} onClose={close}>
          <parts.Guess moment={moment} guess={own.guess} />
          <p className="mt-3 text-center text-sm text-balance text-muted">
            {t(isOver(table.view) ? "guess.opened" : "guess.sealed", {
              turn: turnAfter(ui, table, own.after),
            })}
          </p>
        </Dialog>
      )}
    </>
  );
}

interface SealingProps extends GuessingProps {
  readonly draft: GuessDraft;
  readonly onChange: (draft: GuessDraft) => void;
  readonly onClose: () => void;
}

/** Asks once more before it seals, as an accusation does. */
function Sealing(props: SealingProps): ReactNode {
  const { table, parts, moment, marks, draft, onChange, onClose } = props;
  const { guess, isWhole } = draft;
  const t = useGalleryText();
  const site = useSiteText();
  const client = useClient();
  const explain = useExplanation();
  const isStranger = !useMe()?.name;
  const [name, setName] = useState(useSuggestedName());
  const [isChosen, setChosen] = useState(false);
  const sealing = useRequest({
    mutationFn: () => sealGuess(client, { table: table.id, guess, name }),
    onError(error) {
      // After these the dialog is gone.
      if (["game-over", "already-guessed"].includes(reasonOf(error))) say(explain(error));
    },
  });

  const actions = isChosen ? (
    <>
      <Button key="back" disabled={sealing.isPending} onClick={() => setChosen(false)}>
        {t("guess.back")}
      </Button>
      <Button
        key="onward"
        data-guarded
        variant="primary"
        aria-disabled={sealing.isPending}
        onClick={() => sealing.mutate()}
      >
        {t("guess.seal")}
      </Button>
    </>
  ) : (
    // In a fragment, as above, so that it stays the same button and keeps the keyboard.
    <>
      <Button key="onward" variant="primary" disabled={!isWhole} onClick={() => setChosen(true)}>
        {t("guess.next")}
      </Button>
    </>
  );
  return (
    <Dialog open title={t("guess.title")} actions={actions} onClose={onClose} className="wide:w-xl">
      {isChosen ? (
        <div className="grid gap-3">
          <parts.Guess moment={moment} guess={guess} />
          <p className="text-center text-sm text-balance text-muted">{t("guess.final")}</p>
          {isStranger && (
            <TextField
              label={site("name.label")}
              autoComplete="nickname"
              dir="auto"
              value={name}
              onFocus={(event) => event.target.select()}
              onChange={(event) => setName(event.target.value)}
            />
          )}
          {sealing.isError && (
            <p role="alert" className="text-sm text-alarm">
              {explain(sealing.error)}
            </p>
          )}
        </div>
      ) : (
        <div className="grid gap-2 phone:-mx-2 phone:-my-2">
          <p className="text-sm leading-tight text-muted">{t("guess.about")}</p>
          <parts.Picker
            moment={moment}
            guess={guess}
            help={table.view.help}
            marks={marks}
            onChange={onChange}
          />
        </div>
      )}
    </Dialog>
  );
}
