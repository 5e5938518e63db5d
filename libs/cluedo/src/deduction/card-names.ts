import { CARDS, type Card } from "../cards";

/** Besides its id: a card's names in English and Russian editions, without titles. */
const NAMES: Readonly<Record<Card, readonly string[]>> = {
  scarlett: ["scarlet", "скарлетт", "скарлет"],
  mustard: ["мастард"],
  white: ["уайт"],
  green: ["грин"],
  peacock: ["пикок"],
  plum: ["плам"],
  candlestick: ["подсвечник"],
  dagger: ["knife", "кинжал", "нож"],
  pipe: ["lead pipe", "lead piping", "свинцовая труба", "труба"],
  revolver: ["револьвер"],
  rope: ["верёвка"],
  wrench: ["spanner", "гаечный ключ", "ключ"],
  kitchen: ["кухня"],
  ballroom: ["бальный зал"],
  conservatory: ["зимний сад", "оранжерея"],
  billiard: ["billiard room", "billiards", "бильярдная"],
  library: ["библиотека"],
  study: ["кабинет"],
  hall: ["холл"],
  lounge: ["гостиная"],
  dining: ["dining room", "столовая"],
};

const TITLE =
  /^(the )?((miss|ms|mrs|mr|colonel|col|reverend|rev|father|professor|prof|мисс|миссис|мистер|полковник|отец|преподобный|профессор|проф) )?/;
const LONGEST_NAME = 100;

function keyOf(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ё", "е")
    .split(/[\s._-]+/);
  return words.join(" ").trim().replace(TITLE, "").replaceAll(" ", "");
}

let cardsByKey: ReadonlyMap<string, Card> | undefined;

/** The card that a person means by an id or a name in either language, in any letter case. */
export function cardNamed(name: string): Card | undefined {
  cardsByKey ??= new Map(
    CARDS.flatMap((card) => [card, ...NAMES[card]].map((known) => [keyOf(known), card] as const)),
  );
  if (name.length > LONGEST_NAME) return undefined;
  return cardsByKey.get(name) ?? cardsByKey.get(keyOf(name));
}
