import { pick, range, type Random } from "@parlour/engine";
import fc from "fast-check";

/** Values that readers tend to trip over. */
// prettier-ignore
const AWKWARD: readonly unknown[] = [
  null, true, 0, -1, 0.5, 6, 16, 1e21, 2 ** 31, 2 ** 53 - 1, -(2 ** 53) + 1, [], {}, [[]], [null],
  "", " ", "0", "__proto__", "constructor", "toString", "\u0000", "\ud800", "\u202e", "'; --",
  "../..", "<script>", "я".repeat(600), JSON.parse('{"__proto__": {"type": "roll"}}') as unknown,
];

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Every place in a JSON value that holds something. */
function slotsOf(value: unknown): [Record<string, unknown>, string][] {
  if (!isBranch(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => [[value, key], ...slotsOf(child)]);
}

/** Damages sound input in small ways, which gets further into a reader than noise does. */
export class Mutator {
  readonly #noise: readonly unknown[];

  constructor(
    private readonly random: Random,
    seed: number,
  ) {
    this.#noise = fc.sample(fc.jsonValue({ stringUnit: "binary" }), { seed, numRuns: 500 });
  }

  #junk(): unknown {
    return structuredClone(pick(this.random(2) === 0 ? AWKWARD : this.#noise, this.random));
  }

  value(sound: unknown): unknown {
    const { random } = this;
    const top = { value: structuredClone(sound) };
    const slots = slotsOf(top);
    for (let changes = 1 + random(3); changes > 0; changes--) {
      const [holder, key] = pick(slots, random);
      const old = holder[key];
      const namesakes = slots.filter(([, name]) => name === key);
      const [donor, donated] = pick(namesakes, random);
      const ways = [
        () => this.#junk(),
        () => undefined,
        () => structuredClone(donor[donated]),
        () => (typeof old === "number" ? old + random(5) - 2 : [old]),
        () => (Array.isArray(old) ? old.toSpliced(random(old.length + 1), 1) : String(random(9))),
        () => (Array.isArray(old) ? [old, structuredClone(old)].flat() : { [key]: old }),
      ];
      holder[key] = pick(ways, random)();
    }
    return top.value ?? null;
  }

  /** Mostly damaged JSON, and now and then damaged bytes. */
  bytes(sound: unknown): Buffer {
    const { random } = this;
    if (random(5) > 0) return Buffer.from(JSON.stringify(this.value(sound)));
    const bytes = Buffer.from(JSON.stringify(sound), random(4) === 0 ? "utf16le" : "utf8");
    if (random(2) === 0) return bytes.subarray(0, random(bytes.length));
    for (const index of range(1 + random(4)).map(() => random(bytes.length)))
      bytes[index] = random(256);
    return bytes;
  }
}
