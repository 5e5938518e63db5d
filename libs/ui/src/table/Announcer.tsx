import type { GameTypes } from "@parlour/engine";
import { useState, type ReactNode } from "react";
import type { Moment, Narrator } from "../scene";
import { linesOf } from "./lines";

/** After a longer leap than this, only where it lands is read out: the rest is in the log. */
const LONGEST_RUN = 24;

interface AnnouncerProps<T extends GameTypes> {
  readonly moment: Moment<T>;
  readonly narrate: Narrator<T>;
}

/** Reads each new event to a screen reader, in order. Keep it mounted outside any tab. */
export function Announcer<T extends GameTypes>({ moment, narrate }: AnnouncerProps<T>): ReactNode {
  const { at } = moment;
  const [run, setRun] = useState({ from: at, to: at });
  if (run.to !== at) {
    const isLeap = at < run.to || at - run.to > LONGEST_RUN;
    setRun({ from: Math.max(0, isLeap ? at - 1 : Math.max(run.from, at - LONGEST_RUN)), to: at });
  }
  return (
    <div aria-live="polite" aria-relevant="additions" className="sr-only">
      {linesOf(moment, narrate, run.from, Math.min(at, run.to)).map(({ index, text }) => (
        <p key={index}>{text}</p>
      ))}
    </div>
  );
}
