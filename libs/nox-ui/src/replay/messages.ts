import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  phases: {
    deal: "Deal",
    play: "Play a card",
    draw: "Draw",
    score: "Score",
    result: "Result",
    over: "Game over",
  },
  landmarks: { round: "New round", merge: "Merge" },
  violations: {
    "no-such-row": "the card is played to a row that does not exist.",
    "no-such-stack": "that row has no stack with that number on top.",
    "other-colour": "a card may cover only a card of its own colour.",
    "card-not-in-deck": "the card drawn is no longer in the deck.",
    "wrong-points": "the points do not match the rows.",
  },
  secrets: "Every hand, face up",
  reviewAbout:
    "It plots each player’s chance of winning, and finds the plays that turned the game.",
  round: "Round {round, number}",
  axis: "Round",
  chance: "{chance, number, percent}",
  scores: {
    tab: "Plot",
    measure: "What to plot",
    row: "Row scores",
    rowAbout: "Each row’s score, round by round",
    total: "Running totals",
    totalAbout: "Each total, if the round ended at that moment",
  },
  own: {
    best: "Your best play came in round {round, number}: {play}, took your chance from {before, number, percent} to {after, number, percent}.",
    worst:
      "What cost you most was a play in round {round, number} that left your chance at {after, number, percent}: {play}, would have made it {chance, number, percent}.",
    faultless: "None of your plays was clearly worse than the hard bot’s.",
    luck: {
      bad: "You had bad luck, and it counted for more than the players’ choices did.",
      someBad:
        "You had some bad luck, but {chooser, select, own {your own} other {the others’}} choices counted for more.",
      even: "The cards fell about evenly, so luck played little part.",
      someGood:
        "You had some good luck, but {chooser, select, own {your own} other {the others’}} choices counted for more.",
      good: "You had good luck, and it counted for more than the players’ choices did.",
    },
  },
  chances: {
    title: "Who was going to win?",
    about: "Each player’s chance, round by round, judged from the cards on the table.",
    numeral: "A play that turned it",
    ring: "Its player’s chance after it",
  },
  plays: {
    title: "The plays that turned it",
    about: "Each is set beside the hard bot’s choice, made from the same hand and no more.",
    none: "No single play moved the chances far.",
    onto: "{card, number} on top of {onto, number}, {row}",
    beside: "{card, number} as a new stack, {row}",
    ownRow: "in their own row",
    yourRow: "in your own row",
    rowOf: "in {name}’s row",
    change: "{before, number, percent} → {after, number, percent}",
    agrees: "The hard bot would have played the same.",
    better:
      "The hard bot would have done better: {play}, for a chance of {chance, number, percent}.",
    close:
      "The hard bot’s play was about as good: {play}, for a chance of {chance, number, percent}.",
    worse: "This beat the hard bot’s play: {play}, for a chance of {chance, number, percent}.",
    before: "See the choice",
    after: "See the result",
  },
} as const;

export const ru: Translation<typeof en> = {
  phases: {
    deal: "Раздача",
    play: "Ход",
    draw: "Добор",
    score: "Подсчёт",
    result: "Итог",
    over: "Конец",
  },
  landmarks: { round: "Новый раунд", merge: "«Клац!»" },
  violations: {
    "no-such-row": "карта сыграна в ряд, которого нет.",
    "no-such-stack": "в этом ряду нет стопки с таким числом наверху.",
    "other-colour": "накрыть можно только карту того же цвета.",
    "card-not-in-deck": "такой карты в колоде уже нет.",
    "wrong-points": "очки не сходятся с рядами.",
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
  own: {
    best: "Лучший ход вы сделали в раунде {round, number}: положили {play} и подняли свои шансы с {before, number, percent} до {after, number, percent}.",
    worst:
      "Дороже всего обошёлся ход в раунде {round, number}: положи вы {play}, шансы были бы {chance, number, percent}, а не {after, number, percent}.",
    faultless: "Ни один ваш ход не был заметно хуже, чем у сильного бота.",
    luck: {
      bad: "Вам не повезло, и карты решили больше, чем ходы игроков.",
      someBad:
        "С картами вам не очень везло, но {chooser, select, own {ваши собственные ходы} other {чужие ходы}} решили больше.",
      even: "Карты легли примерно поровну, так что удача решила немногое.",
      someGood:
        "С картами вам скорее везло, но {chooser, select, own {ваши собственные ходы} other {чужие ходы}} решили больше.",
      good: "Вам повезло, и карты решили больше, чем ходы игроков.",
    },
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
    yourRow: "в свой ряд",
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

export const useText = catalogue({ en, ru });
