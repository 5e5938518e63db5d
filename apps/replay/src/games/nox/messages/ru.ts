import type { Translation } from "@parlour/ui";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  phase: {
    deal: "Раздача",
    play: "Ход",
    draw: "Добор",
    score: "Подсчёт",
    result: "Итог",
    over: "Конец",
  },
  secrets: "Карты всех игроков",
  reviewAbout: "Разбор покажет, как менялись шансы на победу и какие ходы переломили партию.",
  round: "Раунд {round, number}",
  axis: "Раунд",
  chance: "{chance, number, percent}",
  scores: {
    tab: "График",
    measure: "Что показать на графике",
    row: "Очки рядов",
    rowAbout: "Очки каждого ряда по раундам",
    total: "Общий счёт",
    totalAbout: "Общий счёт, если бы раунд закончился в этот момент",
  },
  chances: {
    title: "Кто шёл к победе?",
    about: "Шансы игроков по раундам, если судить по картам на столе.",
    numeral: "Переломный ход",
    ring: "Шансы игрока после этого хода",
  },
  plays: {
    title: "Переломные ходы",
    about: "Рядом с каждым — выбор сильного бота, который видит только те же карты.",
    none: "Ни один ход сам по себе шансы сильно не изменил.",
    onto: "{card, number} поверх {onto, number} {row}",
    beside: "{card, number} новой стопкой {row}",
    ownRow: "в свой ряд",
    rowOf: "в ряд игрока «{name}»",
    change: "{before, number, percent} → {after, number, percent}",
    agrees: "Сильный бот сыграл бы так же.",
    better: "Сильный бот сыграл бы лучше: {play}, шансы — {chance, number, percent}.",
    close: "Ход сильного бота примерно так же хорош: {play}, шансы — {chance, number, percent}.",
    worse: "Сильный бот сыграл бы хуже: {play}, шансы — {chance, number, percent}.",
    before: "Перед ходом",
    after: "После хода",
  },
};
