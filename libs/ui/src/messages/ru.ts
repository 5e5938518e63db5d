import type { Translation } from "../language/catalogue";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  level: { easy: "Слабый", medium: "Средний", hard: "Сильный" },
  close: "Закрыть",
  cancel: "Отмена",
  loading: "Загрузка…",
  mute: "Выключить звук",
  seats: "Игроки",
  seat: {
    you: "вы",
    acting: "ходит",
    bot: "бот",
    away: "не в сети",
    standIn: "подменяет бот",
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
  },
  end: { title: "Партия окончена", hide: "Взглянуть на стол", show: "Показать итог" },
};
