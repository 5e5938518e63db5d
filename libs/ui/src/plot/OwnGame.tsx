import type { Seat } from "@parlour/engine";
import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { Icon } from "../controls/Icon";
import { useKitText } from "../messages";
import type { ReviewProps } from "../replay";
import { TryAgain } from "./TryAgain";

/** What a review says to one player. Each is one sentence, and is left out if there is none to say. */
export interface Remarks {
  readonly merit?: string;
  readonly cost?: string;
  readonly luck?: string;
  /** The moment before the decision that cost most. */
  readonly costAt?: number;
  /** Which of the seat's moves were not the player's own. */
  readonly aside?: string;
}

const SIGNS = {
  good: <Icon name="check" className="mt-px size-5 text-good" />,
  bad: <Icon name="flag" className="mt-px size-5 text-alarm" />,
  luck: <Icon name="die" className="mt-px size-5 text-accent" />,
};

interface OwnGameProps extends Pick<ReviewProps, "moment" | "reader" | "onReader" | "onShow"> {
  readonly remarksFor: (seat: Seat) => Remarks;
}

/** The opening of a review, which speaks to its reader. */
export function OwnGame({ moment, reader, onReader, onShow, remarksFor }: OwnGameProps): ReactNode {
  const t = useKitText();
  const remarks: Remarks = reader === null ? { aside: t("own.invite") } : remarksFor(reader);
  const { merit, cost, luck, costAt, aside } = remarks;
  const say = (sign: ReactNode, sentence?: string): ReactNode =>
    sentence && (
      <p className="flex gap-2.5">
        {sign}
        {sentence}
      </p>
    );
  return (
    <section aria-label={t("own.title")} className="mx-auto w-full max-w-3xl px-3 py-3 wide:px-4">
      <div className="flex items-center justify-between gap-3">
        <h2 className="shrink-0 font-display text-xl leading-tight font-semibold">
          {t("own.title")}
        </h2>
        <select
          aria-label={t("own.seat")}
          value={reader ?? ""}
          onChange={({ target }) => onReader(Number(target.value))}
          className="min-h-touch min-w-0 truncate rounded-lg border border-accent/45 bg-house-800 px-2 text-base text-text"
        >
          {reader === null && (
            <option value="" disabled>
              {t("own.choose")}
            </option>
          )}
          {moment.seats.map(({ name }, seat) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <div aria-live="polite" className="mt-2 flex flex-col gap-2 leading-snug wrap-anywhere">
        {say(SIGNS.good, merit)}
        {say(costAt === undefined ? SIGNS.good : SIGNS.bad, cost)}
        {say(SIGNS.luck, luck)}
        {aside && <p className="text-sm text-muted">{aside}</p>}
      </div>
      {reader !== null && costAt !== undefined && (
        <div className="mt-3 flex gap-2 text-sm *:flex-1 *:px-2!">
          <Button onClick={() => onShow(costAt, reader)}>{t("own.see")}</Button>
          <TryAgain at={costAt} seat={reader} />
        </div>
      )}
    </section>
  );
}
