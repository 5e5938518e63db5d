import { useTableText } from "./messages";

const UNITS = { weeks: 604_800, days: 86_400, hours: 3_600, minutes: 60 } as const;

/** Names a clock in the largest unit that it is a whole number of. */
export function useClockLabel(): (seconds: number) => string {
  const t = useTableText();
  return (seconds) => {
    const units = Object.keys(UNITS) as (keyof typeof UNITS)[];
    const unit = units.find((each) => seconds % UNITS[each] === 0);
    return t(`clock.${unit ?? "seconds"}`, { n: unit ? seconds / UNITS[unit] : seconds });
  };
}
