import { itemAt } from "@parlour/engine";

/** A day of the calendar as YYYY-MM-DD. It belongs to no time zone. */
export type CaseDate = string;

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

/** From Monday. */
const WEEK: readonly Grade[] = ["easy", "medium", "hard", "easy", "medium", "hard", "medium"];
const DAY_MS = 86_400_000;

/** Days since 1970-01-01. */
export function dayNumber(date: CaseDate): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS;
}

export function addDays(date: CaseDate, days: number): CaseDate {
  return new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);
}

export function isCaseDate(text: string): boolean {
  // Some engines read the 30th of February as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(dayNumber(text)) && addDays(text, 0) === text;
}

/** The day that a moment falls on in this device's time zone. */
export function localDate(moment: Date): CaseDate {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
}

/** From 0 for Monday. */
export function weekdayOf(date: CaseDate): number {
  return (((dayNumber(date) + 3) % 7) + 7) % 7;
}

export function gradeOn(date: CaseDate): Grade {
  return itemAt(WEEK, weekdayOf(date));
}
