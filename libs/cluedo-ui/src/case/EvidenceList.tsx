import { cardsOf, DETECTIVE, type DailyCase } from "@parlour/cluedo";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { Avatar, Illustration } from "../cards/Illustration";
import { Hand } from "../table/Hand";
import { capitalised } from "../words/wording";
import { answersText, suggestionText } from "./sentences";
import type { CaseWording } from "./wording";

interface EvidenceListProps {
  readonly words: CaseWording;
  readonly found: DailyCase;
  readonly chosen: number | undefined;
  readonly onChoose: (suggestion: number) => void;
}

function Rivals({ words, found }: Pick<EvidenceListProps, "words" | "found">): ReactNode {
  return (
    <ul aria-label={words.text("rivals")} className="flex justify-evenly gap-2">
      {words.suspects.map(
        (suspect, seat) =>
          seat !== DETECTIVE && (
            <li key={suspect} className="flex items-center gap-1.5 text-sm leading-tight">
              <Avatar suspect={suspect} className="size-8" />
              <span className="font-semibold">
                {words.names[seat]}{" "}
                <span className="block text-xs font-normal whitespace-nowrap text-muted">
                  {words.text("holds", { count: found.handSizes[seat] ?? 0 })}
                </span>
              </span>
            </li>
          ),
      )}
    </ul>
  );
}

/** All that the player is given: their hand, the others' sizes, and each suggestion's answers. */
export const EvidenceList = memo(function EvidenceList(props: EvidenceListProps) {
  const { words, found, chosen, onChoose } = props;
  const { text } = words;
  return (
    <div className="space-y-2.5 p-2 wide:p-3">
      <p className="text-center text-sm leading-snug text-balance">{text("brief")}</p>
      <p aria-hidden className="eyebrow mb-1 text-center">
        {words.t("hand")}
      </p>
      <Hand cards={found.hand} squat mayWrap={false} isBeingDealt={false} />
      <Rivals words={words} found={found} />
      <ol aria-label={text("evidence.title")} className="space-y-1.5">
        {found.suggestions.map((suggestion, index) => (
          <li key={index}>
            <button
              type="button"
              aria-label={`${index + 1}. ${suggestionText(words, suggestion)}`}
              aria-pressed={index === chosen}
              onClick={() => onChoose(index)}
              className="paper @container flex w-full rounded-lg text-left text-[0.8125rem] leading-tight shadow-piece hover:brightness-105 aria-pressed:ring-3 aria-pressed:ring-brass"
            >
              <span className="grid w-7 shrink-0 place-items-center border-r font-display text-lg font-bold text-oxblood">
                {index + 1}
              </span>
              <span className="min-w-0 flex-1 space-y-1 px-1.5 py-1.5">
                <span className="grid grid-cols-[minmax(max-content,0.9fr)_minmax(max-content,1fr)_minmax(max-content,1.1fr)] gap-1.5 @max-[19.5rem]:gap-1">
                  {cardsOf(suggestion).map((card) => (
                    <span
                      key={card}
                      className={clsx(
                        "flex items-center gap-1 rounded-sm font-semibold whitespace-nowrap @max-[21rem]:text-xs @max-[21rem]:tracking-tight",
                        card === suggestion.shown && "bg-brass-light text-oxblood",
                      )}
                    >
                      <Illustration
                        of={card}
                        className="size-6 shrink-0 rounded-sm @max-[21rem]:size-5 @max-[19.5rem]:size-4 @max-[17.5rem]:hidden"
                      />
                      {words.card(card, "short")}
                    </span>
                  ))}
                </span>
                <span className="block">
                  <span className="text-muted">
                    {capitalised(text("evidence.asks", words.person(suggestion.asker)))}.
                  </span>{" "}
                  {answersText(words, suggestion)}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ol>
      <p className="text-sm leading-snug text-muted">{text("evidence.rules")}</p>
      <p className="text-sm leading-snug text-muted">{text("evidence.notebook")}</p>
    </div>
  );
});
