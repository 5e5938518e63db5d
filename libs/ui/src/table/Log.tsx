import type { GameTypes } from "@parlour/engine";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "../controls/Button";
import { useKitText } from "../messages";
import type { Moment, Narrator } from "../scene";
import { Following } from "./following";
import { linesOf, type Line } from "./lines";
import { LogLine, stepThroughEvidence } from "./LogLine";

/**
 * Events are listed a page at a time: the moment's own page, and one on either side. A move
 * list is laid out afresh at every jump, so its pages are short.
 */
const PAGES = { log: 60, moveList: 20 };

/** A line about the table and not the game, such as a pause. */
export interface LogNote {
  readonly id: number;
  /** How many of the game's events came before it. */
  readonly at: number;
  readonly text: string;
}

interface LogProps<T extends GameTypes> {
  readonly moment: Moment<T>;
  readonly narrate: Narrator<T>;
  /** How many events to list, where a move list runs on past the moment. */
  readonly until?: number;
  /** Makes the lines buttons, each giving the moment just after its event. */
  readonly onSeek?: (at: number) => void;
  readonly label?: string;
  readonly notes?: readonly LogNote[];
}

export function Log<T extends GameTypes>({
  moment,
  narrate,
  until = moment.at,
  onSeek,
  label,
  notes = [],
}: LogProps<T>): ReactNode {
  const t = useKitText();
  const scroller = useRef<HTMLDivElement>(null);
  const [following] = useState(() => new Following());
  const size = onSeek ? PAGES.moveList : PAGES.log;
  const page = Math.floor(moment.at / size);
  const [more, setMore] = useState({ earlier: 1, later: 1 });
  const from = Math.max(0, (page - more.earlier) * size);
  const to = Math.min(until, (page + 1 + more.later) * size);
  const lines = linesOf(moment, narrate, from, to);
  const { index: current, text: currentText } =
    lines.findLast(({ index }) => index < moment.at) ?? {};
  const noted = notes.filter(({ at }) => at > from && at <= to);
  const newestNote = noted.at(-1)?.id;
  // A note lies between two events.
  const placeOf = (row: Line | LogNote): number => ("at" in row ? row.at - 0.5 : row.index);
  const rows = [...lines, ...noted].sort((left, right) => placeOf(left) - placeOf(right));
  const canSeek = onSeek !== undefined;

  useLayoutEffect(() => following.expectShift(), [from, following]);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const follow = (): void => {
      const line = box.querySelector<HTMLElement>("[aria-current]");
      if (!canSeek) {
        following.keepUp(box);
      } else if (!line) {
        box.scrollTop = 0;
      } else if (
        line.offsetTop < box.scrollTop ||
        line.offsetTop + line.offsetHeight > box.scrollTop + box.clientHeight
      ) {
        // A line too tall for the list is shown from its beginning.
        box.scrollTop = line.offsetTop - Math.max(0, box.clientHeight - line.offsetHeight) / 2;
      }
    };
    // An observer reports once at the start, after layout, so following never forces one.
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    return () => observer.disconnect();
  }, [from, current, currentText, newestNote, canSeek, following]);

  return (
    <div
      ref={scroller}
      role="log"
      aria-live="off"
      aria-label={label ?? t("log.title")}
      tabIndex={0}
      onScroll={following.onScroll}
      className="relative h-full min-h-0 overflow-y-auto overscroll-contain p-2 text-sm leading-snug -outline-offset-2 tv:text-[1.625rem]"
      onKeyDown={stepThroughEvidence}
    >
      {from > 0 && (
        <Button
          variant="quiet"
          className="w-full [overflow-anchor:none]"
          onClick={() => setMore({ ...more, earlier: more.earlier + 3 })}
        >
          {t("log.earlier")}
        </Button>
      )}
      {lines.length === 0 && <p className="p-2 text-muted">{t("log.empty")}</p>}
      <ol>
        {rows.map((row) => {
          if ("at" in row) {
            return (
              <li key={`note ${row.id}`} className="px-3 py-1 wrap-anywhere text-accent italic">
                {row.text}
              </li>
            );
          }
          return (
            <LogLine key={row.index} {...row} isCurrent={row.index === current} onSeek={onSeek} />
          );
        })}
      </ol>
      {to < until && (
        <Button
          variant="quiet"
          className="w-full"
          onClick={() => setMore({ ...more, later: more.later + 3 })}
        >
          {t("log.later")}
        </Button>
      )}
    </div>
  );
}
