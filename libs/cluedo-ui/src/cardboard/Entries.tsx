import type { CardboardGame, Clashes } from "@parlour/cluedo";
import { range } from "@parlour/engine";
import { Icon } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { clashText, numberedText, type Words } from "./words";

interface EntriesProps {
  readonly words: Words;
  readonly game: CardboardGame;
  readonly clashes: Clashes;
  /** The number of the entry that is being changed. */
  readonly editing: number | undefined;
  readonly onEdit: (number: number) => void;
}

/** The clashes, and then every entry from the newest back to the deal. */
export function Entries({ words, game, clashes, editing, onEdit }: EntriesProps): ReactNode {
  const { own } = words;
  const line = (number: number): ReactNode => {
    const text = numberedText(words, game, number);
    return (
      text && (
        <li key={number}>
          <button
            type="button"
            data-guarded
            aria-current={number === editing}
            onClick={() => onEdit(number)}
            className="flex min-h-touch w-full items-center gap-2 rounded-lg px-1 py-1.5 text-left text-sm leading-snug -outline-offset-2 hover:bg-raised aria-[current=true]:bg-brass/25"
          >
            <b className="min-w-5 self-start text-right text-accent">{number || ""} </b>
            <span className="min-w-0 flex-1 wrap-anywhere">
              <span className="block font-medium">{text.said} </span>
              <span className="text-muted">
                {text.passes} {text.outcome}
              </span>
              {clashes.leftOut.includes(number) && (
                <b className="whitespace-nowrap text-alarm"> {own("log.leftOut")}</b>
              )}
            </span>
            <Icon name="edit" className="size-4 shrink-0 text-muted" />
          </button>
        </li>
      )
    );
  };
  const isEmpty = game.entries.length === 0;
  return (
    <>
      {clashes.named.map((clash) => (
        <section
          key={clash.entry}
          aria-label={clashText(words, clash)}
          className="mb-3 rounded-lg border border-oxblood-light bg-oxblood/30 p-1.5"
        >
          <p className="px-1 font-semibold">{clashText(words, clash)}</p>
          <p className="px-1 text-sm leading-snug text-muted">{own("clash.about")}</p>
          <ul>{[...clash.against, clash.entry].map(line)}</ul>
        </section>
      ))}
      <p className={clsx("px-1 pb-1 text-sm leading-snug", !isEmpty && "text-muted")}>
        {own(isEmpty ? "log.empty" : "log.about")}
      </p>
      <ul aria-label={own("log.title")} className="divide-y">
        {range(game.entries.length + 1)
          .reverse()
          .map(line)}
      </ul>
    </>
  );
}
