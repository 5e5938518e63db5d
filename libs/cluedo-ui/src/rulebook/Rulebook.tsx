import { walksFrom, type Clue, type Square } from "@parlour/cluedo";
import { Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { CluedoCardBack } from "../art/CluedoCardBack";
import { Die } from "../art/Die";
import { Envelope } from "../art/Envelope";
import { Pawn } from "../art/Pawn";
import { Route } from "../board/Destinations";
import { MansionLayer } from "../board/MansionLayer";
import { CardFace } from "../cards/CardFace";
import { Avatar } from "../cards/Illustration";
import { useText } from "../messages";
import { PencilMark, PrintedMark } from "../notebook/Marks";
import { useRulesText } from "./messages";

const THEN = <Icon name="right" className="size-6 text-accent" />;
const START: Square = [8, 7];

function cards(...ids: Clue[]): ReactNode {
  return ids.map((id) => <CardFace key={id} card={id} className="w-18" />);
}

/** The kitchen's corner of the house, with a walk to its door. */
const WALK = (
  <div className="relative -m-3 aspect-11/7 w-[calc(100%+1.5rem)] shrink-0 overflow-clip">
    <div className="absolute -top-[29%] aspect-24/25 w-[218%]">
      <MansionLayer isSmall={false} />
      <Route start={START} walks={walksFrom(START, 6, [])} to="kitchen" />
      <Pawn suspect="scarlett" className="absolute top-[31.3%] left-[28.85%] w-[4.8%]" />
    </div>
  </div>
);

function MarksKey(): ReactNode {
  const t = useText();
  const marks = [
    [<PrintedMark key="" mark="has" deduced={false} />, t("notebook.recorded")],
    [<PrintedMark key="" mark="lacks" deduced />, t("notebook.deduced")],
    [<PencilMark key="" mark="q1" />, t("notebook.own")],
  ];
  return marks.map(([mark, name], index) => (
    <span
      key={index}
      className="paper grid flex-1 justify-items-center gap-1 self-stretch rounded-md p-2 text-center text-xs"
    >
      <span className="flex h-8 items-center text-xl">{mark}</span>
      {name}
    </span>
  ));
}

const PICTURES = {
  aim: (
    <>
      <Envelope className="size-24 -rotate-6" />
      {[-6, 0, 6].map((lean) => (
        <span key={lean} style={{ rotate: `${lean}deg` }}>
          <CluedoCardBack className="w-14" />
        </span>
      ))}
    </>
  ),
  turn: (
    <>
      <Die face={4} className="size-12 -rotate-6" />
      <Die face={2} className="size-12 rotate-6" />
      {THEN}
      <Pawn suspect="peacock" className="size-14" />
      {THEN}
      {cards("library")}
    </>
  ),
  move: WALK,
  suggest: cards("plum", "candlestick", "library"),
  refute: (
    <>
      <Avatar suspect="mustard" className="size-12" />
      <Icon name="close" className="size-6 text-alarm" />
      <Avatar suspect="white" className="ml-3 size-12" />
      {THEN}
      {cards("candlestick")}
    </>
  ),
  clue: (
    <>
      <Die face={1} glass className="size-14 -rotate-6" />
      {THEN}
      {cards("rope", "anyRoom")}
    </>
  ),
  accuse: (
    <>
      <Envelope open className="size-20" />
      {cards("green", "dagger", "hall")}
    </>
  ),
  two: (
    <>
      <CluedoCardBack className="w-14" />
      <CardFace card="revolver" className="w-18 -rotate-6" />
      <CluedoCardBack className="w-14" />
      <CluedoCardBack className="w-14" />
    </>
  ),
  notebook: <MarksKey />,
};

const CHAPTERS = Object.keys(PICTURES) as (keyof typeof PICTURES)[];

export default function Rulebook(): ReactNode {
  const t = useRulesText();
  return (
    <div className="space-y-7">
      {CHAPTERS.map((chapter) => (
        // Only the chapters in sight are laid out and painted.
        <section
          key={chapter}
          className="space-y-2.5 [contain-intrinsic-size:auto_22rem] [content-visibility:auto]"
        >
          <h3 className="font-display text-xl font-semibold text-accent">
            {t(`${chapter}.title`)}
          </h3>
          <div
            aria-hidden
            className="baize flex items-center justify-center gap-2 overflow-clip rounded-xl border p-3"
          >
            {PICTURES[chapter]}
          </div>
          <p className="leading-relaxed">{t(`${chapter}.text`)}</p>
          {chapter !== "aim" && chapter !== "notebook" && (
            <p className="border-l-2 border-brass pl-3 text-sm leading-relaxed text-muted">
              <b className="font-semibold text-accent">{t("ruling")}</b> {t(`${chapter}.ruling`)}
            </p>
          )}
        </section>
      ))}
    </div>
  );
}
