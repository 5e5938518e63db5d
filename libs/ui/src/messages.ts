import { catalogue, type Translation } from "./language/catalogue";

export const en = {
  level: { beginner: "Beginner", easy: "Easy", medium: "Medium", hard: "Hard" },
  home: "Home",
  close: "Close",
  cancel: "Cancel",
  loading: "Loading…",
  mute: "Mute sounds",
  removed: "[removed]",
  seats: "Players",
  seat: {
    you: "you",
    acting: "to move",
    host: "host",
    bot: "bot",
    away: "away",
    standIn: "a bot stands in",
    out: "out",
  },
  panels: "Panels",
  prompt: "Now",
  unread: "{count, number} unread",
  hint: {
    title: "Hint",
    off: "No more hints",
    turnedOff: "Hints are off. The menu can turn them on again.",
    setting: "Hints for beginners",
  },
  log: {
    title: "Log",
    empty: "Nothing has happened yet.",
    earlier: "Show earlier moves",
    later: "Show later moves",
    standIn: "by a stand-in",
  },
  plot: {
    table: "Show the figures",
    reading: "{when}. {values}",
    hidden: "Not reached yet",
    show: "See this moment on the table",
    tryAgain: "Try it again",
  },
  own: {
    title: "Your game",
    seat: "You played as",
    choose: "Choose a player",
    invite: "Choose a seat to hear what went well, what cost most, and how much was luck.",
    see: "See the mistake",
    standIn: "{name}’s stand-in",
    standInTitle: "Stand-in for {name}",
    stoodIn:
      "A stand-in played in {turns, plural, one {your one turn} other {{count, number} of your # turns}}, and its moves are not counted as yours.",
    noTurn: "Your turn never came.",
    branch: "Only the moves since the game was played on are counted.",
  },
  end: { title: "Game over", hide: "Look at the table", show: "Show the result" },
} as const;

export const ru: Translation<typeof en> = {
  level: { beginner: "Новичок", easy: "Слабый", medium: "Средний", hard: "Сильный" },
  home: "На главную",
  close: "Закрыть",
  cancel: "Отмена",
  loading: "Загрузка…",
  mute: "Выключить звук",
  removed: "[удалено]",
  seats: "Игроки",
  seat: {
    you: "вы",
    acting: "ходит",
    host: "хозяин стола",
    bot: "бот",
    away: "не в сети",
    standIn: "играет бот",
    out: "вне игры",
  },
  panels: "Панели",
  prompt: "Сейчас",
  unread: "{count, plural, one {# новое} other {# новых}}",
  hint: {
    title: "Подсказка",
    off: "Без подсказок",
    turnedOff: "Подсказки выключены. Вернуть их можно в меню.",
    setting: "Подсказки новичкам",
  },
  log: {
    title: "Журнал",
    empty: "Пока ничего не произошло.",
    earlier: "Показать, что было раньше",
    later: "Показать, что было дальше",
    standIn: "ход бота",
  },
  plot: {
    table: "Показать таблицей",
    reading: "{when}. {values}",
    hidden: "Это ещё впереди",
    show: "Показать этот момент на столе",
    tryAgain: "Переиграть",
  },
  own: {
    title: "Ваша партия",
    seat: "За кого вы играли",
    choose: "Выберите игрока",
    invite:
      "Выберите игрока и узнайте, что удалось, что обошлось дороже всего и много ли решила удача.",
    see: "К ошибке",
    standIn: "бот за игрока «{name}»",
    standInTitle: "Бот за игрока «{name}»",
    stoodIn:
      "Бот играл за вас {count, plural, one {# ход} few {# хода} other {# ходов}} из {turns, number}, и его решения вам не засчитаны.",
    noTurn: "До вас ход не дошёл.",
    branch: "Учтены только ходы с того места, откуда партию переиграли.",
  },
  end: { title: "Партия окончена", hide: "Взглянуть на стол", show: "Показать итог" },
};

/** The words that all games and both sites share. */
export const useKitText = catalogue({ en, ru });
