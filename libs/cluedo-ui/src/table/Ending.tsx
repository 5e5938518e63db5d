import { type Cluedo, type EventOf, type Hand, type Triple } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";
import { EndScreen, Icon, type SceneProps } from "@parlour/ui";
import type { ReactNode } from "react";
import { CardRow } from "../cards/CardRow";
import { Avatar } from "../cards/Illustration";
import { PileToken } from "../cards/PileToken";
import { OpenedEnvelope } from "../cards/OpenedEnvelope";
import type { Wording } from "../words/wording";

/** The whole deal, if this viewer may see it at this moment. */
export function secretsOf({
  events,
  at,
  viewer,
  revealed,
  animate,
}: SceneProps<Cluedo>): EventOf<"dealt"> | undefined {
  // The secrets may arrive while the last events are still being shown, and must wait for them.
  const isTooSoon = at === 0 || (viewer !== "all" && animate && at < events.length);
  const deal = (viewer === "all" ? events : revealed)?.[0];
  return !isTooSoon && deal?.type === "dealt" ? deal : undefined;
}

interface EndingProps {
  readonly words: Wording;
  readonly winner: Seat | undefined;
  readonly envelope: Triple | null;
  readonly hands: readonly Hand[] | undefined;
  readonly spares: Hand | undefined;
  readonly animate: boolean;
  readonly actions: ReactNode;
  readonly takeFocus: boolean;
}

const LINE = "flex items-center gap-2 border-t py-1 phone:py-0.5 sideways:gap-1 low:py-0.5";
const TOKEN = "size-6 sideways:size-5 wide:size-7 low:size-6";
const PICTURE = "size-6.5 sideways:size-5 wide:size-8 low:size-6";

export function Ending({
  words,
  winner,
  envelope,
  hands,
  spares,
  animate,
  actions,
  takeFocus,
}: EndingProps): ReactNode {
  const { t, suspects, names } = words;
  const title = winner === undefined ? t("end.nobody") : words.win(winner, "end");
  const opened = <OpenedEnvelope envelope={envelope} animate={animate} />;
  return (
    <EndScreen title={title} picture={opened} actions={actions} takeFocus={takeFocus}>
      {envelope && (
        <p className="text-sm text-balance sideways:text-xs wide:text-base tv:text-2xl">
          {t("end.solution", { theory: words.theory(envelope) })}
        </p>
      )}
      <ul className="mt-2 text-left text-sm tv:text-xl">
        {suspects.map((suspect, seat) => {
          const hand = hands?.[seat];
          return (
            hand && (
              <li key={suspect} className={LINE}>
                <Avatar suspect={suspect} className={TOKEN} />
                <bdi className="truncate font-medium">{names[seat]}</bdi>
                {seat === winner && <Icon name="crown" className="size-4 text-accent" />}
                <span className="flex-1" />
                <CardRow
                  words={words}
                  label={t("handOf", { who: words.who(seat, "of") })}
                  cards={hand}
                  className={PICTURE}
                />
              </li>
            )
          );
        })}
        {spares && (
          <li className={LINE}>
            <PileToken pile="spares" className={TOKEN} />
            <span className="flex-1 truncate font-medium">{t("pile.spares.name")}</span>
            <CardRow
              words={words}
              label={t("pile.spares.name")}
              cards={spares}
              className={PICTURE}
            />
          </li>
        )}
      </ul>
    </EndScreen>
  );
}
