import { CARDS_OF, KINDS, type Card, type Kind } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import { Button, Icon, type NotebookMarks } from "@parlour/ui";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { SUSPECT_COLOURS } from "../art/colours";
import { Envelope } from "../art/Envelope";
import { Avatar, Illustration } from "../cards/Illustration";
import { CardRadio } from "../choosing/Choices";
import type { Choice } from "../choosing/decision";
import { PileToken } from "../cards/PileToken";
import { pileOf, type Wording } from "../words/wording";
import { PencilMark, PrintedMark } from "./Marks";
import { ownerName } from "./Row";
import type { Notes } from "./useNotes";
import { whereaboutsOf, type Whereabouts } from "./whereabouts";

function heldText(words: Wording, seat: number): string {
  return pileOf(words, seat) ? ownerName(words, seat) : words.t("known.held", words.person(seat));
}

function spoken(words: Wording, where: Whereabouts): string {
  const { t } = words;
  if (where.is === "open") {
    const names = where.seats.map((seat) => ownerName(words, seat)).join(", ");
    return [
      where.chance !== null && t("overview.chance", { chance: words.percent(where.chance) }),
      names ? t("overview.mayBeWith", { names }) : t("tray.unheld"),
    ]
      .filter(Boolean)
      .join(" ");
  }
  const text = where.is === "held" ? heldText(words, where.seat) : t(`known.${where.is}`);
  return where.byPencil ? t("notebook.ownMark", { mark: text }) : text;
}

/** A dot in the colour of each seat's pawn. A pile's is square, like a card's back. */
function dots({ suspects }: Wording, seats: readonly number[]): ReactNode {
  return (
    <span className="flex max-w-[2.4em] flex-wrap gap-[0.15em]">
      {seats.map((seat) => {
        const suspect = suspects[seat];
        return (
          <span
            key={seat}
            style={suspect && { background: SUSPECT_COLOURS[suspect] }}
            className={clsx(
              "size-[0.65em] border border-ink/60",
              suspect ? "rounded-full" : "bg-oxblood",
            )}
          />
        );
      })}
    </span>
  );
}

const TOKEN = "size-[min(var(--picture),2em)]";
const PENCILLED = "outline-2 outline-blue outline-dashed";

function sign(words: Wording, where: Whereabouts): ReactNode {
  const pile = where.is === "held" && pileOf(words, where.seat);
  if (pile) return <PileToken pile={pile} className={clsx(TOKEN, where.byPencil && PENCILLED)} />;
  switch (where.is) {
    case "held":
      return where.seat === words.you ? (
        <span className="rounded-sm bg-ink px-0.5 py-px text-ivory">{words.t("known.yours")}</span>
      ) : (
        <Avatar
          suspect={itemAt(words.suspects, where.seat)}
          className={clsx(TOKEN, where.byPencil && PENCILLED)}
        />
      );
    case "envelope":
      return <Envelope className={clsx(TOKEN, "rounded-sm", where.byPencil && PENCILLED)} />;
    case "cleared":
      return where.byPencil ? <PencilMark mark="x" /> : <PrintedMark mark="lacks" deduced />;
    case "open":
      return where.chance === null ? (
        dots(words, where.seats)
      ) : (
        <span className="font-semibold">{words.percent(where.chance)}</span>
      );
  }
}

interface EntryProps {
  readonly words: Wording;
  readonly card: Card;
  readonly notes: Notes;
  readonly marks: NotebookMarks["marks"];
}

const Entry = memo(function Entry({ words, card, notes, marks }: EntryProps) {
  const where = whereaboutsOf(notes.grid, marks, card);
  const isCleared = where.is === "held" || where.is === "cleared";
  return (
    <>
      <span
        aria-hidden
        className={clsx(
          "pointer-events-none flex h-full flex-col justify-center gap-px pl-[0.3em]",
          where.is === "envelope" && "bg-brass-light",
        )}
      >
        <span className="flex h-(--picture) items-center gap-[0.35em]">
          <Illustration
            of={card}
            className={clsx("size-(--picture) shrink-0 rounded-sm", isCleared && "opacity-45")}
          />
          {sign(words, where)}
        </span>
        <span
          className={clsx(
            "whitespace-nowrap @max-[20rem]:tracking-tighter",
            isCleared ? "text-muted line-through decoration-ink/40" : "font-medium",
            where.is === "envelope" && "text-oxblood",
          )}
        >
          {words.card(card, "short")}
        </span>
      </span>
      <span id={`about-${card}`} className="sr-only">
        {words.card(card, "title")}: {spoken(words, where)}
      </span>
    </>
  );
});

interface OverviewProps {
  readonly words: Wording;
  readonly notes: Notes;
  readonly marks: NotebookMarks["marks"];
  /** The cards in question on the table. */
  readonly asked: readonly Card[];
  /** A suggestion or an accusation, whose cards are chosen right here. */
  readonly choice: Choice | undefined;
  /** Absent where the grid is in sight already. */
  readonly onOpenGrid?: (from?: Card) => void;
}

const GROUPS: Readonly<Record<Kind, string>> = {
  suspect: "row-span-6 grid-cols-1 grid-rows-6 border-r-2",
  weapon: "row-span-6 grid-cols-1 grid-rows-6 border-r-2",
  room: "col-[3/5] row-[1/6] grid-flow-col grid-cols-2 grid-rows-5",
};

const PAGE = [
  "grid h-full grid-cols-[0.9fr_1fr_1fr_1fr] grid-rows-[repeat(5,1fr)_minmax(2.75rem,1fr)] leading-none",
  "text-[length:clamp(0.6875rem,min(3.3cqw,4.6cqh),1.125rem)]",
  "[--picture:clamp(0.875rem,min(14.5cqh-1.35em,22.5cqw-3.6em),5rem)]",
].join(" ");

/** A phone's notebook: all 21 cards at once, each with where it is or may be. */
export function Overview({
  words,
  notes,
  marks,
  asked,
  choice,
  onOpenGrid,
}: OverviewProps): ReactNode {
  const { t } = words;
  const group = (kind: Kind): ReactNode => {
    const isChoice = choice?.kinds.includes(kind);
    return (
      <div
        key={kind}
        role={isChoice ? "radiogroup" : "list"}
        aria-label={t(`kind.${kind}`)}
        className={clsx("grid min-w-0 border-brass-dark", GROUPS[kind])}
      >
        {CARDS_OF[kind].map((card) => (
          <div
            key={card}
            role={isChoice ? undefined : "listitem"}
            data-card={card}
            // "Full grid" is the same step for a keyboard.
            onClick={isChoice ? undefined : () => onOpenGrid?.(card)}
            className={clsx(
              "relative has-checked:bg-brass/40",
              kind === "room"
                ? "shadow-[inset_-1px_-1px_var(--color-line)]"
                : "shadow-[inset_0_-1px_var(--color-line)]",
              !isChoice && "cursor-pointer",
              asked.includes(card) && "bg-brass/40",
            )}
          >
            <Entry words={words} card={card} notes={notes} marks={marks} />
            {choice && isChoice && (
              <CardRadio
                words={words}
                card={card}
                choice={choice}
                describedBy={`about-${card}`}
                className="border-oxblood -outline-offset-4 checked:border-3"
              />
            )}
          </div>
        ))}
      </div>
    );
  };
  const others = words.suspects.map((_, seat) => seat).filter((seat) => seat !== words.you);
  return (
    <section
      aria-label={choice?.title ?? t("overview.title")}
      data-deciding={choice && "notebook"}
      className="paper min-h-0 flex-1 overflow-y-auto [container-type:size]"
    >
      <div className={clsx(PAGE, choice ? "min-h-66" : "min-h-48")}>
        {KINDS.map(group)}
        <p
          aria-hidden
          className="col-4 row-5 flex flex-col justify-center gap-0.5 pl-[0.3em] text-muted"
        >
          {notes.evidence &&
            (notes.grid.help === "odds" ? (
              t("overview.percent")
            ) : (
              <>
                {dots(words, others.slice(0, 3))}
                {t("overview.dots")}
              </>
            ))}
        </p>
        {onOpenGrid && (
          <Button
            variant="quiet"
            onClick={() => onOpenGrid()}
            className="col-[3/5] row-6 gap-0.5! rounded-none! px-1! text-[0.8125rem] -outline-offset-2"
          >
            {t("overview.grid")}
            <Icon name="right" />
          </Button>
        )}
      </div>
    </section>
  );
}
