import { itemAt, startGame, stepChart, type GameEvent } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import { PREVIEWS } from "@parlour/games-ui/previews";
import { at, box, BRASS, CRIMSON, edged, GILT, group, INK, IVORY, line } from "@parlour/ui/art";
import { Logo, NIGHT, Ornament, PARCHMENT, Picture, PINE, type Drawing } from "@parlour/ui/art";
import { POSITION_SIZE, shortName } from "@parlour/ui/preview";
import type { Typefaces } from "./lettering";
import { PICTURE_SIZE, type Preview, type Stage } from "./preview";
import { hasFreeSeat, titleOf, WORDS } from "./wording";

/** The words are on the left, and the table on the right. */
const LEFT = 56;
const COLUMN = 524;
const SQUARE = { x: 612, y: 42, width: 546, height: 546 };
const SEATS = { top: 254, height: 340, mostEach: 84 };

const BADGES: Readonly<Record<Stage, readonly [ground: string, ink: string]>> = {
  waiting: [GILT, INK],
  live: [CRIMSON, IVORY],
  over: [IVORY, INK],
  closed: [NIGHT, PARCHMENT],
};

function heading(preview: Preview, lettering: Typefaces): Drawing {
  const stage = WORDS[preview.language].stages[preview.stage];
  const style = { face: "sans", size: 32 } as const;
  const [ground, ink] = BADGES[preview.stage];
  const brand = { face: "display", size: 30 } as const;
  const brandAt = LEFT + COLUMN - lettering.widthOf("Parlour", brand);
  return group(
    lettering.write(titleOf(preview), { face: "display", size: 104 }, GILT, LEFT, 138),
    <Logo x={brandAt - 48} y={184} width={40} height={40} />,
    lettering.write("Parlour", brand, BRASS, brandAt, 215),
    box(ground, LEFT, 178, lettering.widthOf(stage, style) + 44, 52, 26),
    lettering.write(stage, style, ink, LEFT + 22, 215),
  );
}

function lettersIn(text: string): number {
  return text.match(/\p{L}/gu)?.length ?? 0;
}

function seatList(preview: Preview, lettering: Typefaces): Drawing {
  const { game, language, players } = preview;
  const { Face } = PREVIEWS[game];
  const words = WORDS[language];
  const isFree = hasFreeSeat(preview);
  const step = Math.min(SEATS.mostEach, SEATS.height / (players.length + Number(isFree)));
  const side = step - 9;
  const style = { face: "sans", size: Math.min(40, 0.58 * step) } as const;
  const small = { face: "sans", size: 0.72 * style.size } as const;
  const [x, y] = [side + 18, side / 2 + 0.35 * style.size];

  const names = players.map(({ name = "" }, seat) => {
    const drawable = lettering.drawable(name, style.face);
    const isRecognisable = drawable !== "" && 2 * lettersIn(drawable) >= lettersIn(name);
    return isRecognisable ? drawable : words.unnamed(seat);
  });
  const taken = players.map(({ isBot, role }, seat) => {
    const mark = isBot ? `  ${words.bot}` : "";
    const room = COLUMN - x - lettering.widthOf(mark, small);
    const fits = (text: string): boolean => lettering.widthOf(text, style) <= room;
    const name = shortName(itemAt(names, seat), names, fits);
    return group(
      box(NIGHT, 0, 0, side, side),
      <Face seat={seat} role={role} width={side} height={side} />,
      edged(BRASS, 1.5, box("none", 0, 0, side, side)),
      lettering.write(name, style, IVORY, x, y),
      lettering.write(mark, small, BRASS, x + lettering.widthOf(name, style), y),
    );
  });
  const free = group(
    edged(BRASS, 1.5, box("none", 0, 0, side, side)),
    at([side / 2, side / 2], line(BRASS, 3, "M-11 0H11M0-11V11")),
    lettering.write(words.freeSeat, style, BRASS, x, y),
  );
  const rows = isFree ? [...taken, free] : taken;
  return group(...rows.map((row, place) => at([LEFT, SEATS.top + place * step], row)));
}

/** Before the deal there is no position, so the game's box lies on the table. */
function boxOf(preview: Preview, lettering: Typefaces): Drawing {
  const { Lid } = PREVIEWS[preview.game];
  const text = hasFreeSeat(preview) ? WORDS[preview.language].invitation : titleOf(preview);
  return group(
    box(NIGHT, 0, 0, POSITION_SIZE, POSITION_SIZE),
    <Lid x={20} y={140} width={960} height={720} />,
    lettering.centre(text, { face: "display", size: 88 }, IVORY, 500, 794),
    ...[50, 910].map((y) => <Ornament x={260} y={y} width={480} height={40} />),
  );
}

function positionOf(preview: Preview, events: readonly GameEvent[], lettering: Typefaces): Drawing {
  const { game, options, players, language } = preview;
  const roles = players.flatMap(({ role }) => role ?? []);
  const start = startGame(GAMES[game], { options, seats: players.length, roles });
  const state = events.slice(0, preview.shown).reduce(stepChart, start);
  return PREVIEWS[game].draw(GAMES[game].position(state), lettering, language);
}

/** The events are the game's from its start, as a spectator sees them. */
export function pictureOf(
  preview: Preview,
  events: readonly GameEvent[],
  lettering: Typefaces,
): Drawing {
  const { width, height } = PICTURE_SIZE;
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={`0 0 ${width} ${height}`} {...PICTURE_SIZE}>
      {box(PINE, 0, 0, width, height)}
      {edged(BRASS, 2, box("none", 15, 15, width - 30, height - 30))}
      {heading(preview, lettering)}
      {seatList(preview, lettering)}
      <Picture viewBox={`0 0 ${POSITION_SIZE} ${POSITION_SIZE}`} {...SQUARE}>
        {preview.shown > 0 ? positionOf(preview, events, lettering) : boxOf(preview, lettering)}
      </Picture>
      <rect {...SQUARE} fill="none" stroke={BRASS} strokeWidth={2} />
    </svg>
  );
}
