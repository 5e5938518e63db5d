import { cardsOf, isWeak, type SuggestionReview } from "@parlour/cluedo";
import { itemAt, type Seat } from "@parlour/engine";
import { Button, Icon, useKitText } from "@parlour/ui";
import type { IconName, ReviewProps, Translator } from "@parlour/ui";
import { SeatSign, TryAgain } from "@parlour/ui/plot";
import clsx from "clsx";
import { memo, useState, type ReactNode } from "react";
import type { Wording } from "../words/wording";
import { useText, type en } from "./messages";
import { PlayerPicker, type Player } from "./players";
import { titlesOf } from "./sentences";

const PAGE = 30;
/** How many bits fill the bar. */
const A_LOT = 3;

interface SuggestionsProps extends Pick<ReviewProps, "onShow"> {
  readonly suggestions: readonly SuggestionReview[];
  readonly players: readonly Player[];
  readonly words: Wording;
  /** Whose suggestions are listed at first. */
  readonly first: Seat | null;
  /** The `event` of the suggestion made in the turn that the table shows. */
  readonly current: number | undefined;
}

export const Suggestions = memo(function Suggestions(props: SuggestionsProps): ReactNode {
  const { suggestions, players, words, first, current, onShow } = props;
  const t = useText();
  const [seat, setSeat] = useState(first);
  const [hasFigures, setFigures] = useState(false);
  const [listed, setListed] = useState(PAGE);
  const chosen = suggestions.filter((each) => seat === null || each.seat === seat);
  return (
    <>
      <PlayerPicker
        label={t("asked.whose")}
        nobody={t("asked.everyone")}
        players={players}
        value={seat}
        onChange={setSeat}
      />
      <details onToggle={({ currentTarget }) => setFigures(currentTarget.open)} className="text-sm">
        <summary className="min-h-touch content-center rounded-lg px-1.5 text-muted hover:text-text">
          {t("asked.figures")}
        </summary>
        <p className="px-1.5 leading-snug text-muted">{t("asked.bits")}</p>
      </details>
      {chosen.length === 0 && <p className="mt-3 text-sm text-muted">{t("asked.none")}</p>}
      <ol className="-mx-2 mt-2">
        {chosen.slice(0, listed).map((suggestion) => (
          <Asked
            key={suggestion.event}
            suggestion={suggestion}
            player={itemAt(players, suggestion.seat)}
            words={words}
            isNow={suggestion.event === current}
            hasFigures={hasFigures}
            onShow={onShow}
          />
        ))}
      </ol>
      {chosen.length > listed && (
        <Button variant="quiet" className="w-full" onClick={() => setListed(listed + PAGE)}>
          {t("asked.more", { count: chosen.length - listed })}
        </Button>
      )}
    </>
  );
});

/** How a suggestion compares with what `hard` would have asked. */
function rivalOf(
  suggestion: SuggestionReview,
  words: Wording,
  t: Translator<typeof en>,
): { icon: IconName; text: string } {
  const { asked, hard } = suggestion;
  if (!hard) return { icon: "alert", text: t("asked.needless") };
  const { suspect, weapon } = hard.asked;
  if (suspect === asked.suspect && weapon === asked.weapon)
    return { icon: "check", text: t("asked.best") };
  const cards = titlesOf(words, [suspect, weapon]);
  return isWeak(suggestion)
    ? { icon: "bot", text: t("asked.better", { cards }) }
    : { icon: "check", text: t("asked.close", { cards }) };
}

interface AskedProps extends Pick<ReviewProps, "onShow"> {
  readonly suggestion: SuggestionReview;
  readonly player: Player;
  readonly words: Wording;
  readonly isNow: boolean;
  readonly hasFigures: boolean;
}

const Asked = memo(function Asked({
  suggestion,
  player,
  words,
  isNow,
  hasFigures,
  onShow,
}: AskedProps): ReactNode {
  const t = useText();
  const kit = useKitText();
  const { event, turn, seat, asked, solutionsBefore, solutionsAfter, taught } = suggestion;
  const { standIn, isLucky, expected, hard } = suggestion;
  const rival = rivalOf(suggestion, words, t);
  return (
    <li
      aria-current={isNow ? "step" : undefined}
      className="border-b border-l-2 border-l-transparent last:border-b-0 aria-[current]:border-l-accent aria-[current]:bg-raised"
    >
      <button
        type="button"
        onClick={() => onShow(event + 1, seat)}
        className="flex w-full flex-col gap-1 px-2 py-2.5 text-left text-sm leading-snug -outline-offset-2 hover:bg-raised"
      >
        <span className="flex w-full items-center gap-1.5">
          <SeatSign seat={seat} colour={player.colour} />
          <bdi className="truncate font-semibold">
            {standIn ? kit("own.standInTitle", { name: player.name }) : player.name}
          </bdi>{" "}
          <span className="ml-auto shrink-0 text-xs text-accent">{t("turn", { turn })}</span>
        </span>{" "}
        <span>{titlesOf(words, cardsOf(asked))}</span>{" "}
        <span className="flex w-full items-center gap-2 text-xs tabular-nums">
          <span className="h-1.5 w-20 shrink-0 rounded-full bg-house-600">
            <span
              className="brass block h-full rounded-full"
              style={{ width: `${100 * Math.min(1, taught / A_LOT)}%` }}
            />
          </span>
          {isLucky && <span className="font-semibold text-accent">{t("asked.lucky")}</span>}{" "}
          <span className="ml-auto text-right text-muted">
            {t("asked.narrowed", { before: solutionsBefore, after: solutionsAfter })}
          </span>
        </span>{" "}
        <span className={clsx("flex gap-1.5 text-xs", rival.icon === "check" && "text-muted")}>
          <Icon name={rival.icon} className="size-4 text-accent" />
          {rival.text}
        </span>{" "}
        {hasFigures && (
          <span className="text-xs text-muted tabular-nums">
            {t("asked.taught", { bits: taught })}{" "}
            {hard && t("asked.expected", { own: expected ?? 0, best: hard.expected })}
          </span>
        )}
      </button>
      {rival.icon === "bot" && !standIn && (
        <TryAgain at={event} seat={seat} className="-mt-2 px-2! text-sm" />
      )}
    </li>
  );
});
