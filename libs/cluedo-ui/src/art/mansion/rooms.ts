import type { Room } from "@parlour/cluedo";
import {
  at,
  BAIZE,
  beads,
  box,
  BRASS,
  circle,
  COPPER,
  CRIMSON,
  disc,
  EBONY,
  GILT,
  group,
  INK,
  IVORY,
  LEAF,
  line,
  mirrored,
  OAK,
  OXBLOOD,
  PARCHMENT,
  radial,
  rays,
  shape,
  SILVER,
  SLATE,
  STEEL,
  TEAK,
  times,
  type Drawing,
} from "@parlour/ui/art";
import { chevrons, floor, planks, scallops, tiles } from "./floors";
import {
  BILLIARD_TABLE,
  block,
  CHAIR,
  FIREPLACE,
  LAMP,
  PALM,
  PIANO,
  PLATE,
  rug,
  shelves,
  slab,
  sofa,
} from "./furniture";

const KITCHEN = group(
  floor([0, 40, 240, 240], "#3f5c68", tiles("#4d6e7a", 20, 0)),
  at(
    [112, 70],
    block(INK, 84, 38),
    line(BRASS, 2, "M-38 18H38"),
    beads(SLATE, 20, 6, "M-26-2H27"),
    beads("#dd5f2a", 11, 15, "M0-2H27"),
    disc(COPPER, -26, -2, 12),
    disc(GILT, -26, -2, 3),
  ),
  at(
    [194, 68],
    block(PARCHMENT, 68, 34),
    box(STEEL, -26, -10, 32, 22, 5),
    line(BRASS, 3, "M-10-16v10"),
    at([20, 1], disc("#fff", 0, 0, 8), disc(SILVER, 0, 0, 5)),
  ),
  at(
    [27, 168],
    block(OAK, 30, 104),
    box(PARCHMENT, -10, -44, 20, 30, 3),
    line(SLATE, 3, "M0-38v16"),
    beads(CRIMSON, 8, 1, "M-5-2l9 5-8 6"),
    disc(GILT, 0, 32, 8, 13),
  ),
  ...[70, 102].map((x) =>
    at([x, 253], block(OAK, 27, 27, 14), line(EBONY, 1.5, `${circle(0, 0, 10)}M-4-9V9M4-9V9`)),
  ),
);

const BALLROOM = group(
  floor(
    [320, 40, 320, 280],
    "#7a5128",
    at(
      [0, 50],
      shape("#8b6031", rays(24, 260)),
      line(BRASS, 1.5, circle(0, 0, 44) + circle(0, 0, 38), 0.45),
      radial(8, shape(BRASS, "M0-36 8-14 0 0z", 0.35)),
    ),
  ),
  at([480, 50], disc(BRASS, 0, 0, 92), disc(OXBLOOD, 0, 0, 89), at([0, 44, 0, 0.95], PIANO)),
  at(
    [480, 0],
    mirrored(
      at([126, 114], PALM),
      at([132, 168, 90], sofa(OXBLOOD, 2)),
      at([134, 262], LAMP),
      at([64, 296, 0, 0.62], PALM),
    ),
  ),
  at([480, 299, 180, 0.8], sofa(OXBLOOD, 4)),
);

const CONSERVATORY = group(
  floor([720, 40, 240, 200], "#2c5f56", tiles("#357065", 17, 45)),
  at(
    [832, 78],
    block(PARCHMENT, 54, 54, 27),
    disc("#4f9fb5", 0, 0, 22),
    line(IVORY, 1.2, circle(0, 0, 15) + circle(0, 0, 9), 0.6),
    disc(IVORY, 0, 0, 4),
  ),
  at([756, 78, 0, 1.2], PALM),
  at([884, 70, 20, 0.8], PALM),
  at([936, 176, 0, 0.75], PALM),
  at(
    [939, 128],
    block("#c8743f", 18, 52),
    beads(BAIZE, 14, -3, "M0-17V18"),
    beads(GILT, 5, 4, "M-3-19 3-8-3 2 3 12-2 20"),
  ),
  at([790, 62], beads(LEAF, 15, -4, "M0 0v14"), beads(CRIMSON, 6, 2, "M-3-2 3 5-2 14")),
);

const BILLIARD = group(
  floor([720, 320, 240, 200], "#22395a", chevrons("#294368")),
  at([846, 370], BILLIARD_TABLE),
  at([940, 372], block(EBONY, 16, 66), line(GILT, 1.5, "M-4-28V28M0-28V28M4-28V28")),
  at([748, 345, 0, 0.8], LAMP),
);

const LIBRARY = group(
  floor([680, 560, 280, 200], TEAK, planks(0)),
  at([818, 661], rug("#1b4638", 176, 128)),
  at([764, 581], shelves(60)),
  at([876, 581], shelves(60)),
  at([820, 739, 180], shelves(170)),
  at([932, 650, 90], sofa(CRIMSON, 1)),
  at([932, 692], LAMP),
  at(
    [707, 625],
    block(BRASS, 24, 24, 12),
    disc("#4f9fb5", 0, 0, 10),
    shape(PARCHMENT, "M-7-5l6-3 3 5-4 3 1 7-4-4zM4 0l5-1-2 7z"),
  ),
);

const STUDY = group(
  floor([680, 840, 280, 160], "#3c3352", scallops("#4c4166")),

  at([936, 897, 90], CHAIR),
  at(
    [900, 897],
    block(OAK, 44, 84),
    slab(BAIZE, 34, 72),
    at([2, 6, 12], slab(IVORY, 20, 16, 0), line(SLATE, 1, "M-5-5V5M0-5V5M5-5V2")),
    disc(INK, -8, 27, 4),
    at([0, -24, 0, 0.9], LAMP),
  ),
  at([786, 979, 180], shelves(100)),
  at([872, 976], block(SLATE, 32, 26), disc(BRASS, 0, 0, 6), line(INK, 1.5, "M-4 0H4M0-4V4")),
);

const HALL = group(
  floor([360, 720, 240, 280], "#33383a", tiles("#4d5250", 24, 45)),
  at([480, 812], slab(OXBLOOD, 84, 184), mirrored(line(BRASS, 1.5, "M38-92V92", 0.6))),
  at(
    [480, 900],
    ...times(7, (step) => {
      const half = 82 - step * 4.5;
      const tread = (reach: number): string =>
        `M${-reach} ${step * 13 + (reach / 24) ** 2 - 4}Q0 ${step * 13 - 4 - (reach / 24) ** 2} ${reach} ${step * 13 + (reach / 24) ** 2 - 4}v24H${-reach}z`;
      return group(
        at([0, -3], shape("#0005", tread(half))),
        shape(PARCHMENT, tread(half)),
        shape(CRIMSON, tread(42)),
      );
    }),
    mirrored(
      line(EBONY, 8, "M84 8Q62 40 56 90"),
      line(BRASS, 2, "M84 8Q62 40 56 90"),
      at([84, 4, 0, 0.8], LAMP),
      at([88, 68, 0, 0.85], PALM),
      at([78, -158, 0, 0.8], sofa(BAIZE, 2)),
    ),
  ),
);

const LOUNGE = group(
  floor([0, 760, 280, 240], "#64242c", chevrons("#6f2b33")),
  at([148, 978, 180], FIREPLACE),
  at([148, 920], block(OAK, 48, 26, 13), beads(IVORY, 7, 15, "M-11 0H12"), disc(SILVER, 0, 0, 5)),
  at([84, 932, -65], sofa("#2f7358", 1)),
  at([212, 932, 65], sofa("#2f7358", 1)),
  at([28, 858, -90], sofa("#2f7358", 3)),
  at([30, 792], LAMP),
  at([32, 922, 0, 0.7], PALM),
  at([252, 930, 0, 0.8], LAMP),
);

const DINING = group(
  floor([0, 360, 320, 280], "#684325", planks(45)),
  at([156, 464], rug("#1f4a4e", 252, 102)),
  at(
    [156, 464],
    radial(2, ...times(4, (seat) => at([seat * 44 - 66, -33], CHAIR)), at([104, 0, 90], CHAIR)),
    block(IVORY, 196, 56, 18),
    slab(OXBLOOD, 196, 12, 0),
    radial(2, ...times(4, (seat) => at([seat * 44 - 66, -17], PLATE)), at([44, 0, 0, 0.5], LAMP)),
    disc(SILVER, 0, 0, 14, 9),
    disc(COPPER, 0, 0, 9, 5.5),
  ),
  at(
    [100, 383],
    block(OAK, 130, 22),
    beads(SILVER, 13, 6, "M-50 0h20"),
    beads(LEAF, 7, 3, "M0 0h21"),
    disc(BRASS, 46, 0, 11, 7),
  ),
  at([22, 576, -90], FIREPLACE),
  at([292, 608, 0, 0.75], PALM),
);

export const FURNISHED: Readonly<Record<Room, Drawing>> = {
  kitchen: KITCHEN,
  ballroom: BALLROOM,
  conservatory: CONSERVATORY,
  billiard: BILLIARD,
  library: LIBRARY,
  study: STUDY,
  hall: HALL,
  lounge: LOUNGE,
  dining: DINING,
};
