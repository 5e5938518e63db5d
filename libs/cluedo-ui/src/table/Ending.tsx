import { itemAt } from "@parlour/engine";
import { EndScreen, Icon, SeatName } from "@parlour/ui";
import type { ReactNode } from "react";
import { CardRow } from "../cards/CardRow";
import { Avatar } from "../cards/Illustration";
import { PileToken } from "../cards/PileToken";
import { OpenedEnvelope } from "../cards/OpenedEnvelope";
import type { CluedoView } from "./view";

const LINE = "flex items-center gap-2 border-t py-1 phone:py-0.5 sideways:gap-1 low:py-0.5";
const TOKEN = "size-6 sideways:size-5 wide:size-7 low:size-6";
const PICTURE = "size-6.5 sideways:size-5 wide:size-8 low:size-6";

export function Ending({ view }: { readonly view: CluedoView }): ReactNode {
  const { scene, state, words, envelope, secrets, animate } = view;
  const { hands, spares } = secrets ?? {};
  const [winner] = state.context.winners;
  const { t, suspects, names } = words;
  const title = winner === undefined ? t("end.nobody") : words.win(winner, "end");
  const opened = <OpenedEnvelope envelope={envelope} animate={animate} />;
  return (
    <EndScreen
      title={title}
      picture={opened}
      actions={scene.slots.endActions}
      takeFocus={scene.onCommand !== undefined}
    >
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
                <SeatName name={itemAt(names, seat)} among={scene.seats} className="font-medium" />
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
