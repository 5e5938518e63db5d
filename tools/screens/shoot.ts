/**
 * npm run screenshots -- [--seats N]... [--size NAME]... [--only PATTERN] [--short-names] [cluedo|nox|site]...
 * Saves every screen and phase to `screenshots/`: wide and on a phone, in both languages, with 3
 * and with 6 players whose names have 24 letters. The other sizes are `laptop` and `sideways`.
 */
import { parseArgs } from "node:util";
import { Camera, SIZES, type SizeName } from "./camera";
import { cluedo, nox } from "./games";
import { LONG_NAMES, SHORT_NAMES } from "./names";
import { site } from "./site";
import { inStudio } from "./studio";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seats: { type: "string", multiple: true, default: ["3", "6"] },
    size: { type: "string", multiple: true, default: ["wide", "phone"] },
    only: { type: "string", default: "" },
    "short-names": { type: "boolean", default: false },
  },
});

function sizeNamed(name: string): SizeName {
  if (name in SIZES) return name as SizeName;
  throw new Error(`--size takes one of: ${Object.keys(SIZES).join(", ")}`);
}

const camera = new Camera(values.size.map(sizeNamed), new RegExp(values.only));

await inStudio(async (studio) => {
  const isWanted = (name: string): boolean =>
    positionals.length === 0 || positionals.includes(name);
  for (const seats of values.seats) {
    const names = (values["short-names"] ? SHORT_NAMES : LONG_NAMES).slice(0, Number(seats));
    if (isWanted("cluedo")) await cluedo(studio, camera, names);
    if (isWanted("nox")) await nox(studio, camera, names);
  }
  if (isWanted("site")) await site(studio, camera);
});
