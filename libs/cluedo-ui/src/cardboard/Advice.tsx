import type { Card, CardboardGame, Evidence, Question, Triple } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import { Notice } from "@parlour/ui";
import type { ReactNode } from "react";
import { Illustration } from "../cards/Illustration";
import { useAdvice } from "./adviser";
import type { Words } from "./words";

interface AdviceProps {
  readonly words: Words;
  readonly game: CardboardGame;
  readonly you: Seat;
  readonly evidence: Evidence;
  readonly solution: Triple | undefined;
  readonly onChoose: (question: Triple) => void;
}

/** Less than this is only rounding. */
const NOTHING = 1e-6;

/** What to ask next, room by room, as the notebook cannot know which rooms are in reach. */
export function Advice({ words, game, you, evidence, solution, onChoose }: AdviceProps): ReactNode {
  const { own, t, card } = words;
  const reply = useAdvice(evidence, you, game.players.length);
  if (solution) return <p>{own("advice.solved", { theory: words.theory(solution) })}</p>;
  if (!reply) return <Notice kind="loading" title={t("notebook.thinking")} />;
  const [best] = reply.answer ?? [];
  if (!best) return <Notice kind="error" title={own("advice.failed")} />;
  if (best.bits < NOTHING) return <p>{own("advice.nothing")}</p>;

  const named = (id: Card): string =>
    card(id, "short") + (game.hand.includes(id) ? ` (${own("advice.own")})` : "");
  const line = (question: Question): ReactNode => {
    const { suspect, weapon, room, bits } = question;
    const share = `${Math.round((100 * bits) / best.bits)}%`;
    return (
      <li key={room}>
        <button
          type="button"
          data-guarded
          onClick={() => onChoose({ suspect, weapon, room })}
          className="flex w-full items-center gap-3 rounded-lg p-1.5 text-left text-sm leading-snug hover:bg-raised"
        >
          <Illustration of={room} className="size-11 shrink-0 rounded-sm" />
          <span className="min-w-0 flex-1">
            <b className="block font-semibold">{named(room)} </b>
            {named(suspect)}, {named(weapon)}
            <span className="mt-1 block rounded-full bg-raised">
              <span style={{ width: share }} className="brass block h-1 rounded-full" />
            </span>
            <span className="sr-only">{own("advice.worth", { share })}</span>
          </span>
        </button>
      </li>
    );
  };
  return (
    <>
      <p className="mb-2 text-sm leading-snug text-muted">{own("advice.about")}</p>
      <ul className="-mx-1.5">{reply.answer?.map(line)}</ul>
    </>
  );
}
