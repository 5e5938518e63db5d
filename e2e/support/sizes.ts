import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export const PHONE = { width: 360, height: 740 };
export const PHONE_ON_ITS_SIDE = { width: 740, height: 360 };
export const LAPTOP = { width: 1024, height: 640 };

export interface Screen {
  kind: keyof typeof RANGES;
  width: number;
  height: number;
}

/** The room that a browser leaves a page: from, to, and the usual sizes between. */
const RANGES = {
  upright: ["320×500", "430×740", "375×553", "360×640"],
  sideways: ["568×320", "932×370", "667×331"],
  tablet: ["768×950", "1024×1300"],
  laptop: ["1024×640", "2560×1300", "1366×650"],
  tv: ["960×540", "3840×2160", "1280×720"],
};

export const PHONES = ["upright", "sideways"] as const;
export const PLAYERS_SCREENS = [...PHONES, "tablet", "laptop"] as const;

/**
 * Each kind's smallest, one of its corners and usual sizes by turns, and `drawn` more at random. With
 * `PARLOUR_SWEEP=all` it gives every corner and usual size. A television is always 16:9.
 */
export function screensOf(kinds: readonly Screen["kind"][], seed: number, drawn = 2): Screen[] {
  const random = xoroshiro128plus(seed);
  return kinds.flatMap((kind) => {
    const listed = RANGES[kind].map((size) => size.split("×").map(Number));
    const [[narrow, low], [wide, high]] = listed;
    const corners =
      kind === "tv"
        ? []
        : [
            [narrow, high],
            [wide, low],
          ];
    const others = Array.from({ length: drawn }, () => {
      const width = uniformInt(random, narrow, wide);
      return [width, kind === "tv" ? Math.round((width * 9) / 16) : uniformInt(random, low, high)];
    });
    const [smallest, ...rest] = [...listed, ...corners];
    const fixed = process.env.PARLOUR_SWEEP === "all" ? rest : [rest[seed % rest.length]];
    return [smallest, ...fixed, ...others].map(([width, height]) => ({ kind, width, height }));
  });
}

export const isPhone = ({ kind }: Screen) => kind === "upright" || kind === "sideways";
