import { ROOMS, SUSPECTS, WEAPONS, type CluedoPosition, type Room } from "@parlour/cluedo";
import type { Locale } from "@parlour/ui";
import { at, box, edged, group, INK, IVORY, NIGHT } from "@parlour/ui/art";
import type { Drawing, PictureProps } from "@parlour/ui/art";
import { formatMessage, POSITION_SIZE } from "@parlour/ui/preview";
import type { GamePreview, Lettering } from "@parlour/ui/preview";
import { CluedoBox } from "./art/CluedoBox";
import { ROOM_LAYOUT } from "./art/layout";
import { Mansion } from "./art/Mansion";
import { Pawn } from "./art/Pawn";
import { Portrait } from "./art/Portrait";
import { WeaponToken } from "./art/WeaponPicture";
import { HEIGHT, spotsOf, WIDTH, type Spot } from "./board/geometry";
import { enCards, ruCards } from "./words/card-names";

const CARD_NAMES = { en: enCards, ru: ruCards };
const NAME_SIZE = 30;

/** A chat shows the picture small, so the pawns are larger than on a table. */
const PAWN_SCALE = 1.4;

function nameOf(room: Room, lettering: Lettering, locale: Locale): Drawing {
  const { x, y, width } = ROOM_LAYOUT[room].label;
  const name = formatMessage(CARD_NAMES[locale][room], locale, { form: "title" }) as string;
  const fitting = (width + 24) / lettering.widthOf(name, { face: "display", size: 1 });
  const style = { face: "display", size: Math.min(NAME_SIZE, fitting) } as const;
  const written = (colour: string): Drawing =>
    lettering.centre(name, style, colour, x, y + style.size / 3);
  return group(edged(INK, 4, written(INK)), written(IVORY));
}

function around({ x, y, size }: Spot, scale: number): PictureProps {
  const side = size * scale;
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

function draw(position: CluedoPosition, lettering: Lettering, locale: Locale): Drawing {
  const spots = spotsOf(position);
  const weapons = WEAPONS.flatMap((weapon) => {
    const spot = spots.get(weapon);
    return spot ? <WeaponToken weapon={weapon} {...around(spot, 1)} /> : [];
  });
  const pawns = SUSPECTS.flatMap((suspect) => {
    const spot = spots.get(suspect);
    return spot ? <Pawn suspect={suspect} {...around(spot, PAWN_SCALE)} /> : [];
  });
  // The margin is for the pawns that start at the edges.
  const scale = (0.95 * POSITION_SIZE) / HEIGHT;
  return group(
    box(NIGHT, 0, 0, POSITION_SIZE, POSITION_SIZE),
    at(
      [(POSITION_SIZE - WIDTH * scale) / 2, (POSITION_SIZE - HEIGHT * scale) / 2, 0, scale],
      <Mansion width={WIDTH} height={HEIGHT} />,
      ...ROOMS.map((room) => nameOf(room, lettering, locale)),
      ...weapons,
      ...pawns,
    ),
  );
}

export const preview: GamePreview<CluedoPosition> = {
  Lid: CluedoBox,
  Face({ role, x, y, width, height }) {
    const suspect = SUSPECTS.find((known) => known === role);
    return suspect && <Portrait suspect={suspect} {...{ x, y, width, height }} />;
  },
  draw,
};
