import { say } from "@parlour/ui";
import { useCallback, useEffect, useRef, useState } from "react";
import { reasonOf } from "../line/reason";
import { useSiteText } from "./messages";
import { en } from "./messages/en";

function isKnown(reason: string): reason is keyof typeof en.refusal {
  return Object.hasOwn(en.refusal, reason);
}

/** Puts a failed call into words. Any reason that is not the server's own is a game's rule. */
export function useExplanation(): (error: unknown) => string {
  const t = useSiteText();
  return useCallback(
    (error) => {
      const reason = reasonOf(error);
      return t(`refusal.${isKnown(reason) ? reason : "against-rules"}`);
    },
    [t],
  );
}

export interface Errand<Name extends string> {
  /** The errand under way. */
  readonly busy: Name | undefined;
  /** Runs a task unless one is running. If it gives an address, the page goes there. */
  readonly run: (name: Name, task: () => Promise<unknown>) => void;
}

/** One thing asked of the server at a time, so that a double click asks once. */
export function useErrand<Name extends string = string>(
  onRefused: (explanation: string) => void = say,
): Errand<Name> {
  const explain = useExplanation();
  const [busy, setBusy] = useState<Name>();
  const isRunning = useRef(false);
  const finish = useCallback(() => {
    isRunning.current = false;
    setBusy(undefined);
  }, []);
  // The back button can bring the page out of the cache just as it was left.
  useEffect(() => {
    const revive = ({ persisted }: PageTransitionEvent): void => (persisted ? finish() : undefined);
    addEventListener("pageshow", revive);
    return () => removeEventListener("pageshow", revive);
  }, [finish]);

  const run = (name: Name, task: () => Promise<unknown>): void => {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(name);
    task().then(
      (next) => (typeof next === "string" ? location.assign(next) : finish()),
      (error: unknown) => {
        finish();
        onRefused(explain(error));
      },
    );
  };
  return { busy, run };
}
