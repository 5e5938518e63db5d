import type { Room } from "@parlour/cluedo";

/** The side of one square of the board, in the mansion's own units. */
export const CELL = 40;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface RoomLayout {
  /** An SVG path round the room's squares. */
  readonly outline: string;
  /** The centre and width of a calm strip, 28 high, for the room's name in a light colour. */
  readonly label: Point & { readonly width: number };
  /** The top left corner and size of the area kept free for pawns and weapons. */
  readonly floor: Point & { readonly width: number; readonly height: number };
  /** The centre of the secret passage's trapdoor, which is about one square large. */
  readonly passage?: Point;
}

export const ROOM_LAYOUT: Readonly<Record<Room, RoomLayout>> = {
  kitchen: {
    outline: "M0 40H240V280H40V240H0Z",
    label: { x: 134, y: 122, width: 170 },
    floor: { x: 52, y: 140, width: 176, height: 88 },
    passage: { x: 32, y: 72 },
  },
  ballroom: {
    outline: "M400 40H560V80H640V320H320V80H400Z",
    label: { x: 480, y: 168, width: 200 },
    floor: { x: 376, y: 188, width: 208, height: 96 },
  },
  conservatory: {
    outline: "M720 40H960V200H920V240H760V200H720Z",
    label: { x: 840, y: 126, width: 176 },
    floor: { x: 764, y: 144, width: 152, height: 84 },
    passage: { x: 928, y: 72 },
  },
  billiard: {
    outline: "M720 320H960V520H720Z",
    label: { x: 840, y: 422, width: 190 },
    floor: { x: 736, y: 438, width: 208, height: 72 },
  },
  library: {
    outline: "M720 560H920V600H960V720H920V760H720V720H680V600H720Z",
    label: { x: 820, y: 620, width: 176 },
    floor: { x: 724, y: 638, width: 176, height: 82 },
  },
  study: {
    outline: "M680 840H960V1000H720V960H680Z",
    label: { x: 794, y: 870, width: 136 },
    floor: { x: 696, y: 886, width: 172, height: 72 },
    passage: { x: 928, y: 968 },
  },
  hall: {
    outline: "M360 720H600V1000H360Z",
    label: { x: 480, y: 772, width: 140 },
    floor: { x: 388, y: 792, width: 184, height: 92 },
  },
  lounge: {
    outline: "M0 760H280V960H240V1000H0Z",
    label: { x: 140, y: 800, width: 160 },
    floor: { x: 52, y: 818, width: 192, height: 80 },
    passage: { x: 32, y: 968 },
  },
  dining: {
    outline: "M0 360H200V400H320V640H0Z",
    label: { x: 160, y: 534, width: 200 },
    floor: { x: 56, y: 550, width: 208, height: 78 },
  },
};
