import { Presets, SingleBar } from "cli-progress";

export interface Progress {
  advance(): void;
  stop(): void;
}

/** A bar on standard error that clears itself. It draws nothing unless that is a terminal. */
export function startProgress(total: number, unit: string): Progress {
  const bar = new SingleBar(
    {
      format: `{bar} {value}/{total} ${unit}, {eta_formatted} to go`,
      barsize: 30,
      etaBuffer: 100,
      clearOnComplete: true,
      // Cut the line to fit, as switching wrapping off would outlast a Ctrl+C.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return { advance: () => bar.increment(), stop: () => bar.stop() };
}
