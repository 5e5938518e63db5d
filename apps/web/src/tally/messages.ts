import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  title: "The evening’s score",
  after: "Wins after {games, plural, one {# game} other {# games}}:",
  none: "none yet",
};

export const ru: Translation<typeof en> = {
  title: "Счёт вечера",
  after:
    "Победы за {games, plural, one {# партию} few {# партии} many {# партий} other {# партии}}:",
  none: "пока нет",
};

export const useTallyText = catalogue({ en, ru });
