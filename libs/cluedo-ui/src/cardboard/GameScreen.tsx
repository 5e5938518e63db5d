import { CARDS, isTooLong, kindOf, KINDS, MAX_FACTS, whatToShow } from "@parlour/cluedo";
import type { Card, CardboardGame, Entry, NotebookGrid, Triple } from "@parlour/cluedo";
import { Dialog, say, useLayout, type NotebookMarks } from "@parlour/ui";
import { useMemo, useState, type ReactNode } from "react";
import { Notebook } from "../notebook/Notebook";
import { Overview } from "../notebook/Overview";
import { Advice } from "./Advice";
import { useFindings } from "./adviser";
import { draftAfter, draftOf, isHalfMade, NEW_TURN, seatOf, showableIn, withCard } from "./draft";
import type { Draft, Progress } from "./draft";
import { Entries } from "./Entries";
import { EntryBar } from "./EntryBar";
import { FactDialog } from "./FactDialog";
import { useHelp } from "./options";
import { GameHeader, type GameActions } from "./GameHeader";
import { keepGame, useChanges } from "./storage";
import { Tools } from "./Tools";
import { useWords } from "./words";

function solutionIn({ rows }: NotebookGrid): Triple | undefined {
  const cards = CARDS.filter((card) => rows[card].cells.at(-1)?.mark === "has");
  if (cards.length !== KINDS.length) return undefined;
  return Object.fromEntries(cards.map((card) => [kindOf(card), card])) as unknown as Triple;
}

function pencilFor(game: CardboardGame): NotebookMarks {
  return {
    marks: game.marks,
    mark: (cell, mark) => {
      const marks = Object.entries({ ...game.marks, [cell]: mark }).filter(([, kept]) => kept);
      keepGame({ ...game, marks: Object.fromEntries(marks) });
    },
  };
}

const LAYOUT = [
  "mx-auto grid h-dvh max-w-[110rem] overflow-clip",
  "upright:grid-cols-1 upright:grid-rows-[auto_minmax(0,1fr)_auto] upright:[grid-template-areas:'head'_'cards'_'entry']",
  "sideways:grid-cols-2 sideways:grid-rows-[auto_minmax(0,1fr)] sideways:[grid-template-areas:'cards_head'_'cards_entry']",
  "wide:grid-cols-2 wide:grid-rows-[auto_minmax(0,1fr)_auto] wide:gap-x-3 wide:gap-y-1 wide:px-3 wide:py-2 wide:[grid-template-areas:'head_head_head'_'cards_grid_log'_'entry_grid_log']",
  "roomy:grid-cols-[5fr_4fr_3fr]",
].join(" ");

/** What is open over the page. A number is that of an entry which is a file's fact. */
type Over = "entries" | "advice" | number;

/** A game in progress: the cards to tap, the notebook and the entries. */
export function GameScreen({
  game,
  ...actions
}: GameActions & { readonly game: CardboardGame }): ReactNode {
  const words = useWords(game);
  const { own } = words;
  const { you, entries } = game;
  const isWide = useLayout() === "wide";
  const [help] = useHelp();
  const findings = useFindings(game, help);
  const { notes, evidence, clashes } = findings;
  const { change, undo, redo } = useChanges(game);
  const pencil = useMemo(() => pencilFor(game), [game]);
  const [draft, setDraft] = useState(NEW_TURN);
  const [remark, setRemark] = useState<string>();
  const [over, open] = useState<Over>();
  const [isGridOpen, setGridOpen] = useState(false);
  // An entry's number may be another's once the entries have changed, here or in another tab.
  const [listed, setListed] = useState(entries.length);
  if (listed !== entries.length) {
    setListed(entries.length);
    if (draft.replaces !== undefined) setDraft(NEW_TURN);
  }

  const close = (): void => open(undefined);
  const begin = (next: Draft): void => {
    setDraft(next);
    setRemark(undefined);
    setGridOpen(false);
    close();
  };
  const write = (entry: Entry, replaces: number | undefined): void => {
    const next = replaces ? entries.with(replaces - 1, entry) : [...entries, entry];
    if (isTooLong({ ...game, entries: next })) {
      say(own("log.full", { most: MAX_FACTS }));
      return;
    }
    change(next);
    begin(replaces ? NEW_TURN : draftAfter(game, entry));
  };
  const progress = (made: Progress): void =>
    "draft" in made ? begin(made.draft) : write(made.entry, draft.replaces);
  const edit = (number: number): void => {
    const entry = entries[number - 1];
    if (!entry) actions.onChangeSeating();
    else if (entry.type === "fact") open(number);
    else begin(draftOf(entry, number));
  };
  const remove = (number: number): void => {
    change(entries.toSpliced(number - 1, 1));
    begin(NEW_TURN);
  };
  const takeBack = (): void => {
    if (!isHalfMade(draft)) undo?.();
    begin(NEW_TURN);
  };
  const adviseShowing = (): void => {
    const advice = whatToShow(notes.grid, seatOf(game, draft), showableIn(game, draft));
    if (!advice) return;
    setDraft({ ...draft, shown: advice.card });
    setRemark(own(`advice.${advice.because}`, { card: words.card(advice.card, "named") }));
  };

  const solution = solutionIn(notes.grid);
  const isIdle = draft === NEW_TURN;
  const solved = solution && own("ask.solved", { theory: words.theory(solution) });
  const opened = typeof over === "number" ? entries[over - 1] : undefined;
  const list = (
    <Entries words={words} game={game} clashes={clashes} editing={draft.replaces} onEdit={edit} />
  );
  const grid = (onOverview?: () => void): ReactNode => (
    <Notebook words={words} notes={notes} pencil={pencil} onOverview={onOverview} />
  );
  const choice = {
    title: own("ask.cards"),
    kinds: KINDS,
    cards: draft.cards,
    onChoose: (card: Card) => begin(withCard(draft, card)),
  };
  const hasGridAlone = isGridOpen && !isWide;
  return (
    <div className={LAYOUT}>
      <GameHeader
        {...actions}
        words={words}
        game={game}
        findings={findings}
        undo={isHalfMade(draft) || undo ? takeBack : undefined}
        redo={redo}
        onMend={() => open("entries")}
      />
      <main className="contents">
        <div className="flex min-h-0 min-w-0 flex-col overflow-clip [grid-area:cards] wide:rounded-xl">
          {hasGridAlone ? (
            grid(() => setGridOpen(false))
          ) : (
            <Overview
              words={words}
              notes={notes}
              marks={game.marks}
              asked={[]}
              choice={choice}
              onOpenGrid={isWide ? undefined : () => setGridOpen(true)}
            />
          )}
        </div>
        <div
          className={`min-w-0 self-end [grid-area:entry] ${hasGridAlone ? "upright:hidden" : ""}`}
        >
          <EntryBar
            words={words}
            game={game}
            draft={draft}
            remark={isIdle ? solved : remark}
            onProgress={progress}
          />
          <Tools
            words={words}
            game={game}
            draft={draft}
            onProgress={progress}
            onRemove={remove}
            onEntries={() => open("entries")}
            onWhatToAsk={() => open("advice")}
            onWhatToShow={
              draft.step === "shown" && draft.answerer === you ? adviseShowing : undefined
            }
          />
        </div>
        {isWide && (
          <>
            <div className="flex min-h-0 min-w-0 flex-col [grid-area:grid]">{grid()}</div>
            <section className="panel hidden min-h-0 overflow-y-auto p-2 [grid-area:log] roomy:block">
              <h2 className="eyebrow p-1">{own("log.title")}</h2>
              {list}
            </section>
          </>
        )}
      </main>
      <Dialog open={over === "entries"} title={own("log.title")} onClose={close}>
        <div className="-mx-3 -my-2">{list}</div>
      </Dialog>
      {you !== null && (
        <Dialog open={over === "advice"} title={own("advice.ask")} onClose={close}>
          <Advice
            words={words}
            game={game}
            you={you}
            evidence={evidence}
            solution={solution}
            onChoose={(cards) => begin({ type: "suggestion", seat: you, cards })}
          />
        </Dialog>
      )}
      {typeof over === "number" && opened?.type === "fact" && (
        <FactDialog
          words={words}
          seating={game}
          number={over}
          fact={opened.fact}
          onSave={(fact) => write({ type: "fact", fact }, over)}
          onRemove={() => remove(over)}
          onClose={close}
        />
      )}
    </div>
  );
}
