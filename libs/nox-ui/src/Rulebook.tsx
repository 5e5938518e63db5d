import { COLOURS, NUMBERS_OF, type Card } from "@parlour/nox";
import { Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { CardFace } from "./CardFace";
import { useText } from "./messages";

interface CardsProps {
  readonly cards: readonly Card[];
  /** A card about to land on the one at this place. */
  readonly landing?: { readonly card: Card; readonly place: number };
}

function Cards({ cards, landing }: CardsProps): ReactNode {
  return (
    <span className="flex gap-1">
      {cards.map((card, place) => (
        <span key={card} className="relative block aspect-5/7 w-10 2xl:w-12">
          <CardFace card={card} />
          {landing?.place === place && (
            <span className="absolute inset-0 z-10 translate-x-1 translate-y-[45%] rotate-6 rounded-sm shadow-glow">
              <CardFace card={landing.card} />
            </span>
          )}
        </span>
      ))}
    </span>
  );
}

interface ExampleProps extends CardsProps {
  readonly after?: readonly Card[];
  readonly caption: string;
}

function Example({ cards, landing, after, caption }: ExampleProps): ReactNode {
  return (
    <figure className="mt-3">
      <div
        className={`baize flex items-center justify-center gap-3 rounded-xl p-3 text-brass-light ${landing ? "pb-11" : ""}`}
      >
        <Cards cards={cards} landing={landing} />
        {after && <Icon name="right" />}
        {after && <Cards cards={after} />}
      </div>
      <figcaption className="mt-1.5 text-center text-sm text-muted">{caption}</figcaption>
    </figure>
  );
}

interface ChapterProps {
  readonly name: "cards" | "turn" | "merge" | "score" | "win" | "controls";
  readonly children?: ReactNode;
}

function Chapter({ name, children }: ChapterProps): ReactNode {
  const t = useText();
  return (
    <section className="mt-6">
      <h3 className="mb-1 font-display text-xl font-bold text-accent">{t(`rules.${name}`)}</h3>
      <p>{t(`rules.${name}Text`)}</p>
      {children}
    </section>
  );
}

export function Rulebook(): ReactNode {
  const t = useText();
  return (
    <div className="leading-normal">
      <p className="font-display text-lg leading-snug">{t("rules.aim")}</p>
      <Chapter name="cards">
        <ul className="baize mt-3 space-y-2 rounded-xl p-3 text-ivory">
          {COLOURS.map((colour) => (
            <li key={colour} className="flex flex-wrap items-center justify-between gap-0.5">
              <span className="text-xs leading-tight">
                <b className="block font-display text-base">{t(`gentleman.${colour}`)}</b>{" "}
                {t(`colour.${colour}`)}
                <span className="sr-only">: {NUMBERS_OF[colour].join(", ")}</span>
              </span>
              <Cards cards={NUMBERS_OF[colour]} />
            </li>
          ))}
        </ul>
      </Chapter>
      <Chapter name="turn">
        <Example
          cards={[13, 9]}
          landing={{ card: 3, place: 0 }}
          after={[3, 9]}
          caption={t("rules.coverExample")}
        />
      </Chapter>
      <Chapter name="merge">
        <Example
          cards={[3, 10, 7]}
          landing={{ card: 3, place: 1 }}
          after={[3, 7]}
          caption={t("rules.mergeExample")}
        />
      </Chapter>
      <Chapter name="score">
        <Example cards={[15, 7, 10, 4]} caption={t("rules.scoreExample")} />
        <Example cards={[15, 14, 11, 12]} caption={t("rules.zeroExample")} />
      </Chapter>
      <Chapter name="win" />
      <Chapter name="controls">
        <p className="mt-2">{t("rules.keysText")}</p>
      </Chapter>
    </div>
  );
}
