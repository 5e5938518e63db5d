import { GAMES } from "@parlour/games";
import type { Preview } from "./preview";

const en = {
  locale: "en_GB",
  stages: {
    waiting: "Waiting to start",
    live: "Live now",
    over: "Game over",
    closed: "Table closed",
  },
  hints: {
    waiting: "Take a seat. No sign-up.",
    full: "All the seats are taken, but you can watch.",
    live: "Watch them play. No sign-up.",
    over: "Watch the replay to see how it ended.",
    closed: "This game never began. Start one of your own.",
  },
  company: (names: string): string => `At the table: ${names}.`,
  unnamed: (seat: number): string => `Player ${seat + 1}`,
  bot: "bot",
  freeSeat: "A free seat",
  invitation: "Take a seat",
};

const ru: typeof en = {
  locale: "ru_RU",
  stages: {
    waiting: "Ждём начала",
    live: "Идёт игра",
    over: "Партия окончена",
    closed: "Стол закрыт",
  },
  hints: {
    waiting: "Садитесь за стол. Без регистрации.",
    full: "Все места заняты, но можно посмотреть.",
    live: "Смотрите, как они играют. Без регистрации.",
    over: "Чем всё кончилось — смотрите в записи.",
    closed: "Партия так и не началась. Начните свою.",
  },
  company: (names) => `За столом: ${names}.`,
  unnamed: (seat) => `Игрок ${seat + 1}`,
  bot: "бот",
  freeSeat: "Свободное место",
  invitation: "Садитесь за стол",
};

export const WORDS = { en, ru };

export function titleOf({ game, language }: Preview): string {
  return GAMES[game].titleIn?.[language] ?? GAMES[game].title;
}

export function hasFreeSeat({ game, stage, players }: Preview): boolean {
  return stage === "waiting" && players.length < GAMES[game].seats.max;
}

/** What a chat app writes beside the picture. It is plain text, and not yet safe in a page. */
export function summaryOf(preview: Preview): Record<"title" | "description" | "locale", string> {
  const { language, stage, players } = preview;
  const { locale, stages, hints, company, unnamed, bot } = WORDS[language];
  const names = players.map(
    ({ name, isBot }, seat) => (name ?? unnamed(seat)) + (isBot ? ` (${bot})` : ""),
  );
  const list = new Intl.ListFormat(locale.replace("_", "-")).format(names);
  const hint = hints[stage === "waiting" && !hasFreeSeat(preview) ? "full" : stage];
  return {
    title: `${titleOf(preview)} · ${stages[stage]}`,
    description: list === "" ? hint : `${company(list)} ${hint}`,
    locale,
  };
}
