import { itemAt, type Seat } from "@parlour/engine";
import { colourOf, FULL_ROW, type Card, type NoxPosition } from "@parlour/nox";
import { at, BAIZE, box, BRASS, circle, disc, edged, faint, GILT, group } from "@parlour/ui/art";
import { IVORY, LEAF, line, NIGHT, rays, shape, times, type Drawing } from "@parlour/ui/art";
import { POSITION_SIZE, type GamePreview, type Lettering } from "@parlour/ui/preview";
import { gentlemanAt, SKULL_COLOURS } from "./art/colours";
import { NoxBox } from "./art/NoxBox";
import { NoxCardBack } from "./art/NoxCardBack";
import { Skull } from "./art/Skull";

const MIDDLE = POSITION_SIZE / 2;
const CARD = { width: 100, height: 140 };
const HAND = [-16, 0, 16];

const TABLE = group(
  box(BAIZE, 0, 0, POSITION_SIZE, POSITION_SIZE),
  at([MIDDLE, MIDDLE], shape(LEAF, rays(24, POSITION_SIZE), 0.12)),
  faint(0.14, disc(LEAF, MIDDLE, MIDDLE, 430)),
);

const BACK = group(
  <NoxCardBack x={-50} y={-70} {...CARD} />,
  edged(IVORY, 3, box("none", -50, -70, CARD.width, CARD.height, 7)),
);

const VACANCY = group(
  faint(0.25, box(NIGHT, 0, 0, CARD.width, CARD.height, 9)),
  shape(BRASS, "M50 61l9 9-9 9-9-9z", 0.4),
);

function faceOf(card: Card, lettering: Lettering): Drawing {
  const colour = colourOf(card);
  return group(
    edged(IVORY, 4, box(SKULL_COLOURS[colour], 0, 0, CARD.width, CARD.height, 9)),
    <Skull colour={colour} x={8} y={54} width={84} height={84} />,
    lettering.centre(String(card), { face: "display", size: 58 }, IVORY, CARD.width / 2, 50),
  );
}

function portraitOf(seat: Seat, size: number): Drawing {
  const place = { x: -size / 2, y: -size / 2, width: size, height: size };
  return <Skull colour={gentlemanAt(seat)} {...place} />;
}

/** Every row is empty, so the deck and the hands are all that there is to see. */
function dealFor(seats: number): Drawing {
  const hand = group(...HAND.map((lean) => at([0, 560, lean], at([0, -200, 0, 1.25], BACK))));
  return at(
    [MIDDLE, MIDDLE],
    line(BRASS, 3, circle(0, 0, 215), 0.6),
    ...times(seats, (seat) => at([0, 0, (360 * seat) / seats], hand)),
    ...times(4, (layer) => at([9 - 6 * layer, 9 - 6 * layer, 0, 2.1], BACK)),
  );
}

function rowsOf({ rows, totals }: NoxPosition, lettering: Lettering): Drawing {
  const step = Math.min(260, (POSITION_SIZE - 40) / rows.length);
  const rowAt = (tops: readonly Card[], seat: Seat): Drawing =>
    at(
      [0, MIDDLE + (seat - (rows.length - 1) / 2) * step],
      at([80, 0], portraitOf(seat, 110)),
      lettering.centre(String(itemAt(totals, seat)), { face: "display", size: 72 }, GILT, 208, 24),
      ...times(FULL_ROW, (place) => {
        const card = tops[place];
        return at([290 + place * 115, -CARD.height / 2], card ? faceOf(card, lettering) : VACANCY);
      }),
    );
  return group(...rows.map(rowAt));
}

export const preview: GamePreview<NoxPosition> = {
  Lid: NoxBox,
  Face: ({ seat, x, y, width, height }) => (
    <Skull colour={gentlemanAt(seat)} {...{ x, y, width, height }} />
  ),
  draw(position, lettering) {
    const isBare = position.rows.every((row) => row.length === 0);
    return group(TABLE, isBare ? dealFor(position.rows.length) : rowsOf(position, lettering));
  },
};
