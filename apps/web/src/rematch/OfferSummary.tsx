import { repliesOf, type Reply, type Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import type { TableView } from "@parlour/table";
import { Icon, SeatName, useKitText, type IconName } from "@parlour/ui";
import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { withRemovedNames } from "../site/names";
import { useClockLabel } from "../table/clock-label";
import { useRematchText } from "./messages";

const LOOKS: Readonly<Record<Reply["answer"], { icon: IconName; look: string }>> = {
  asked: { icon: "key", look: "brass border-brass-dark" },
  accepted: { icon: "check", look: "brass border-brass-dark" },
  awaited: { icon: "clock", look: "border-dashed border-current" },
  declined: { icon: "close", look: "text-muted line-through" },
  removed: { icon: "close", look: "text-muted line-through" },
  bot: { icon: "bot", look: "bg-raised" },
};

export function Replies({ next }: { readonly next: Table }): ReactNode {
  const t = useRematchText();
  const removed = useKitText()("removed");
  const replies = withRemovedNames(repliesOf(next), removed);
  return (
    <ul aria-label={t("replies")} className="flex flex-wrap justify-center gap-1 tv:gap-2">
      {replies.map(({ seat, name, answer }) => (
        <li
          key={seat}
          title={`${name}: ${t(`reply.${answer}`)}`}
          className={clsx(
            "flex max-w-[calc((100%-0.5rem)/3)] items-center gap-1 rounded-full border py-px pr-2 pl-1.5 text-xs font-medium wide:text-sm tv:px-3 tv:text-xl",
            LOOKS[answer].look,
          )}
        >
          <Icon name={LOOKS[answer].icon} className="size-[1.1em]" />
          <SeatName name={name} among={replies} />
          <span className="sr-only">: {t(`reply.${answer}`)}</span>
        </li>
      ))}
    </ul>
  );
}

export interface Term {
  readonly text: string;
  /** It is not as it was in the game before. */
  readonly isNew: boolean;
}

/** The terms in a few words each. An option that is off is named only if it was on. */
export function useTerms(old: TableView, next: TableView): Term[] {
  const t = useRematchText();
  const { options, help } = useGameWords()(next.game);
  const clockLabel = useClockLabel();
  const { turnSeconds } = next;
  const clock = turnSeconds ? t("terms.clock", { time: clockLabel(turnSeconds) }) : undefined;
  const level = help?.levels[next.help]?.name;
  return [
    ...(old.rated ? [{ text: t("unrated"), isNew: false }] : []),
    { text: clock ?? t("terms.noClock"), isNew: turnSeconds !== old.turnSeconds },
    ...(help && level
      ? [{ text: t("terms.help", { label: help.label, level }), isNew: next.help !== old.help }]
      : []),
    ...next.seats.flatMap(({ id, name }) => {
      const given = help?.levels[next.handicaps?.[id] ?? ""]?.name;
      if (!given) return [];
      const before = old.seats.find((seat) => seat.name === name)?.id ?? "";
      const isNew = old.handicaps?.[before] !== next.handicaps?.[id];
      return { text: t("terms.handicap", { name, level: given }), isNew };
    }),
    ...Object.entries(options).flatMap(([option, { name }]) => {
      const isNew = next.options[option] !== old.options[option];
      if (next.options[option]) return { text: name, isNew };
      return isNew ? { text: t("terms.off", { option: name }), isNew } : [];
    }),
  ];
}

export function TermsLine({ terms }: { readonly terms: readonly Term[] }): ReactNode {
  return (
    <p className="text-xs leading-snug text-muted wide:text-sm tv:text-xl">
      {terms.map(({ text, isNew }, at) => (
        <Fragment key={text}>
          {at > 0 && " · "}
          {isNew ? <strong className="text-accent">{text}</strong> : text}
        </Fragment>
      ))}
    </p>
  );
}
