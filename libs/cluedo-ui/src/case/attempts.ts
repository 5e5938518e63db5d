// A player's work on each day's case, kept in this browser. Later releases must go on reading it.
import { addDays, isCaseDate, ROOMS, SUSPECTS, WEAPONS, type CaseDate } from "@parlour/cluedo";
import { preferenceKeys, readPreference, usePreference, writePreference } from "@parlour/ui";
import { useMemo } from "react";
import * as z from "zod/mini";

/** A day has a key of its own, so tabs on two days never write over each other. */
const PREFIX = "case.";

const count = z.catch(z.int().check(z.nonnegative()), 0);

// Each part falls back alone, so damaged marks do not cost a result.
const attemptSchema = z.object({
  marks: z.catch(z.record(z.string(), z.string()), {}),
  hints: count,
  /** How many steps the hints have opened. */
  shown: count,
  result: z.catch(
    z.nullable(
      z.object({
        accused: z.object({
          suspect: z.enum(SUSPECTS),
          weapon: z.enum(WEAPONS),
          room: z.enum(ROOMS),
        }),
        isSolved: z.boolean(),
        /** The player's own day on which they sat down to it. */
        playedOn: z.string(),
      }),
    ),
    null,
  ),
});

export type Attempt = z.infer<typeof attemptSchema>;
export type Result = NonNullable<Attempt["result"]>;
export type Attempts = ReadonlyMap<CaseDate, Attempt>;

function parseAttempt(stored: string): Attempt {
  try {
    return attemptSchema.parse(JSON.parse(stored));
  } catch {
    return { marks: {}, hints: 0, shown: 0, result: null };
  }
}

function readAttempt(date: CaseDate): Attempt {
  return parseAttempt(readPreference<string>(PREFIX + date, ""));
}

/** It starts from what is stored, as another tab may have moved on. A result is final. */
export function changeAttempt(
  date: CaseDate,
  change: (attempt: Attempt) => Partial<Attempt>,
): void {
  const before = readAttempt(date);
  const after = { ...before, ...change(before) };
  writePreference(
    PREFIX + date,
    JSON.stringify(before.result ? { ...before, marks: after.marks } : after),
  );
}

export function useAttempt(date: CaseDate): Attempt {
  const [stored] = usePreference(PREFIX + date, "");
  return useMemo(() => parseAttempt(stored), [stored]);
}

export function readAttempts(): Attempts {
  const dates = preferenceKeys()
    .flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))
    .filter(isCaseDate);
  return new Map(dates.sort().map((date) => [date, readAttempt(date)]));
}

/** Early counts too: a friend's link may come from a place where it is already tomorrow. */
export function isOnTime(date: CaseDate, { playedOn }: Result): boolean {
  return playedOn <= date;
}

export interface Tally {
  /** Days in a row solved on time, up to today. Today does not break it until it is failed. */
  readonly streak: number;
  readonly best: number;
  readonly solved: number;
}

export function tallyOf(attempts: Attempts, today: CaseDate): Tally {
  const runs = new Map<CaseDate, number>();
  let solved = 0;
  for (const [date, { result }] of attempts) {
    if (!result?.isSolved) continue;
    solved++;
    if (date <= today && isOnTime(date, result))
      runs.set(date, 1 + (runs.get(addDays(date, -1)) ?? 0));
  }
  const last = attempts.get(today)?.result ? today : addDays(today, -1);
  return { streak: runs.get(last) ?? 0, best: Math.max(0, ...runs.values()), solved };
}
