import "@parlour/ui/no-eval";
import { seededRandom, type Random } from "@parlour/engine";
import { LocalTable, type LocalStatus, type Saves } from "@parlour/local";
import { expose, proxy } from "comlink";

/** What the browser's tests set, as they do for a server. */
export interface Tuning {
  readonly botPause: number;
  readonly seed?: number;
}

const WORDS = 2 ** 32;

/** The few words that would favour the lower numbers are drawn again. */
const trueRandom: Random = (below) => {
  const [word = 0] = crypto.getRandomValues(new Uint32Array(1));
  return word < WORDS - (WORDS % below) ? word % below : trueRandom(below);
};

function makeTable(
  id: string,
  { botPause, seed }: Tuning,
  saves: Saves,
  onChange: (status: LocalStatus) => void,
): LocalTable {
  const random = seed === undefined ? trueRandom : seededRandom(seed);
  return proxy(new LocalTable(id, { saves, now: Date.now, random, botPause, onChange }));
}

export type MakeTable = (...input: Parameters<typeof makeTable>) => Promise<LocalTable>;

expose(makeTable);
