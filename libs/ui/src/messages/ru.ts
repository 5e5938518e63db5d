import type { Translation } from "../language/catalogue";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  game: { cluedo: "Клуэдо", nox: "Клац!" },
  level: { easy: "Слабый", medium: "Средний", hard: "Сильный" },
  option: {
    clueCards: "Карты улик",
    stayToSuggest: "Версия без выхода из комнаты",
    roundLimit: "Короткая партия",
  },
  optionAbout: {
    clueCards: "Выпала лупа — тяните улику, которую увидят все.",
    stayToSuggest: "Новую версию можно выдвинуть, не выходя из комнаты.",
    roundLimit: "Раундов не больше, чем игроков.",
  },
  help: { none: "Нет", facts: "Факты", deductions: "Выводы", odds: "Шансы" },
  helpAbout: {
    none: "В блокноте только ваши карты и ваши пометки.",
    facts: "Блокнот помнит, что вам показали, кто спасовал и кто показал карту.",
    deductions: "Блокнот сам отмечает всё, что следует наверняка.",
    odds: "Блокнот ещё и считает точную вероятность каждой карты.",
  },
  suspect: {
    scarlett: "Мисс Скарлетт",
    mustard: "Полковник Мастард",
    white: "Миссис Уайт",
    green: "Отец Грин",
    peacock: "Миссис Пикок",
    plum: "Профессор Плам",
  },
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
  end: { title: "Партия окончена", hide: "Взглянуть на стол", show: "Показать итог" },
};
