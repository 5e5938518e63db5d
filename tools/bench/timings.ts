import { itemAt, sum } from "@parlour/engine";

export interface Timings {
  readonly count: number;
  readonly mean: number;
  readonly p50: number;
  readonly p99: number;
  readonly max: number;
}

/** CPU time and not the clock's, so that a busy machine changes the figures little. */
export function cpuTime<Result>(work: () => Result): { result: Result; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

export function timings(times: readonly number[]): Timings {
  const sorted = times.toSorted((left, right) => left - right);
  const count = sorted.length;
  const at = (part: number): number => itemAt(sorted, Math.ceil(part * count) - 1);
  return { count, mean: sum(sorted) / count, p50: at(0.5), p99: at(0.99), max: at(1) };
}

export function describeTimings({ mean, p50, p99, max }: Timings): string {
  const figures = Object.entries({ mean, p50, p99, max });
  return figures.map(([name, ms]) => `${name} ${ms.toFixed(2)} ms`).join(", ");
}

export function median(numbers: readonly number[]): number {
  return timings(numbers).p50;
}

export async function millisecondsOf(task: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await task();
  return performance.now() - began;
}
