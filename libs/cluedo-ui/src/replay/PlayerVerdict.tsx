import type { CluedoEvent } from "@parlour/cluedo";
import { itemAt, type Seat } from "@parlour/engine";
import { Button, Icon, useLocale } from "@parlour/ui";
import { Portrait } from "../art/Portrait";
import type { Wording } from "../words/wording";
import { memo, useState, type ReactNode } from "react";
import { Pin } from "@parlour/ui/plot";
import { SeatSign } from "@parlour/ui/plot";
import type { ReviewProps } from "@parlour/ui";
import { Badge } from "./Badge";
import { eitherOf } from "./sentences";
import type { DetailedReview } from "./detailed-review";
import type { Player } from "./players";
import { useText } from "./messages";
import { MissedChances } from "./MissedChances";
import { Reasons } from "./Reasons";

import { verdictOn } from "./sentences";

/** Keeps the two badges side by side where an accusation came at once. */
const BADGE_SHARE = 0.05;

interface PlayerVerdictProps extends Pick<ReviewProps, "onShow"> {
  readonly review: DetailedReview;
  readonly players: readonly Player[];
  readonly words: Wording;
  readonly seat: Seat;
  readonly events: readonly CluedoEvent[];
}

/** One seat's answer to "when could I have known?", which opens on to the reasons. */
export const PlayerVerdict = memo(function PlayerVerdict(props: PlayerVerdictProps): ReactNode {
  const { review, players, words, seat, onShow } = props;
  const t = useText();
  const locale = useLocale();
  const [isOpen, setOpen] = useState(false);
  const { name, suspect, colour } = itemAt(players, seat);
  const own = itemAt(review.seats, seat);
  const { certain, accused } = own;
  const last = itemAt(review.turns, review.turns.length - 1);
  const { known, done } = verdictOn(own, itemAt(last.solutions, seat), t);
  const stopped = accused?.event ?? review.closed;
  const share = (at: number): number => at / last.at;

  return (
    <details
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      className="group rounded-lg border bg-raised text-sm leading-snug"
    >
      <summary className="grid list-none grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2.5 rounded-lg p-2.5 hover:bg-raised">
        <span
          aria-hidden
          className="size-10 self-start overflow-hidden rounded-full border-2"
          style={{ borderColor: colour }}
        >
          <Portrait suspect={suspect} className="size-full" />
        </span>
        <span>
          <span className="flex items-center gap-1.5 font-semibold">
            <SeatSign seat={seat} colour={colour} />
            <bdi className="truncate">{name}</bdi>
          </span>{" "}
          <span className={certain ? "text-accent" : undefined}>{known}</span>{" "}
          <span className="text-muted">{done}</span>
        </span>
        <Icon name="down" className="size-5 text-accent group-open:rotate-180" />
        <span aria-hidden className="relative col-span-3 mx-2 mt-3 mb-1 h-1.5">
          <span
            className="absolute top-0.5 h-0.5 bg-muted/40"
            style={{ width: `${100 * share(stopped)}%` }}
          />
          {certain && (
            <>
              <span
                className="absolute h-full rounded-full"
                style={{
                  left: `${100 * share(certain.event)}%`,
                  right: `${100 - 100 * share(stopped)}%`,
                  background: colour,
                }}
              />
              <Pin across={Math.min(share(certain.event), share(stopped) - BADGE_SHARE)} up={0.5}>
                <Badge kind="certain" />
              </Pin>
            </>
          )}
          {accused && (
            <Pin across={share(accused.event + 1)} up={0.5}>
              <Badge kind={accused.correct ? "right" : "wrong"} />
            </Pin>
          )}
        </span>
      </summary>
      {isOpen && (
        <div className="border-t p-2.5">
          {certain ? (
            <Reasons
              review={review}
              words={words}
              seat={seat}
              onShow={onShow}
              findings={certain.reasons}
            />
          ) : (
            <>
              <p className="text-muted">{t("doubts")}</p>
              <ul className="mt-1 list-disc pl-5 marker:text-accent">
                {itemAt(review.doubts, seat).map((cards) => (
                  <li key={cards[0]}>{eitherOf(words, locale, cards)}</li>
                ))}
              </ul>
            </>
          )}
          <MissedChances review={review} events={props.events} seat={seat} />
          <div className="mt-3 flex gap-2 *:flex-1 *:px-2!">
            {certain && (
              <Button onClick={() => onShow(certain.event + 1, seat)}>{t("see.certain")}</Button>
            )}
            {accused && (
              <Button onClick={() => onShow(accused.event + 1, seat)}>{t("see.accused")}</Button>
            )}
            {!certain && !accused && (
              <Button onClick={() => onShow(stopped, seat)}>{t("see.last")}</Button>
            )}
          </div>
        </div>
      )}
    </details>
  );
});
