import { InvalidArgumentError } from "@commander-js/extra-typings";
import { LEVELS, quoted, type Level } from "@parlour/engine";

export function parseLevels(text: string): Level[] {
  return text.split(",").map((word) => {
    const level = LEVELS.find((known) => known === word.trim().toLowerCase());
    if (level) return level;
    throw new InvalidArgumentError(`${quoted(word)} is not one of: ${LEVELS.join(", ")}.`);
  });
}

export function parseCount(text: string): number {
  if (/^\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 999999999.");
}

/** Adds one `KEY=VALUE` to the earlier ones. Whether the game knows it is judged later. */
export function parseOption(
  text: string,
  earlier: Readonly<Record<string, unknown>> | undefined,
): Readonly<Record<string, unknown>> {
  const [, key, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError("Write it as KEY=true or KEY=false.");
  const word = value?.toLowerCase();
  return { ...earlier, [key]: word === "true" || word === "false" ? word === "true" : value };
}
