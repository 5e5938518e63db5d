import type { Translation } from "@parlour/ui";
import type { en } from "./en";

// Players act in the present tense, which has no gender, and their names stay in the nominative.
export const ru: Translation<typeof en> = {
  colour: { blue: "синий", green: "зелёный", orange: "оранжевый" },
  gentleman: { blue: "Рамон", green: "Джек", orange: "Альберт" },
  card: "{card, number}, {colour} цвет",
  clack: "Клац!",
  rows: "Ряды",
  hand: "Ваши карты",
  deck: "{count, plural, =0 {Колода пуста} one {В колоде # карта} few {В колоде # карты} other {В колоде # карт}}",
  round: "Раунд {round, number}",
  roundOf: "Раунд {round, number} из {limit, number}",
  row: {
    yours: "Ваш ряд",
    theirs: "Ряд игрока «{name}»",
    needs: "{count, plural, one {нужен} other {нужны}}",
    summary:
      "Стопок: {stacks, number} из 6, {score, plural, one {# очко} few {# очка} other {# очков}}.",
    lacks: "Не хватает цветов: {colours}.",
    total: "Общий счёт: {total, number}",
    holds:
      "{count, plural, =0 {Карт на руке нет} one {На руке # карта} few {На руке # карты} other {На руке # карт}}",
    holdsThese: "На руке {cards}",
    lastRound: "Прошлый раунд: +{points, number}",
  },
  stack: {
    name: "Стопка {card, number}, {colour} цвет, {count, plural, one {# карта} few {# карты} other {# карт}}",
    order: "От верхней карты к нижней.",
  },
  place: {
    onto: "Положить {card, number} на {onto, number}",
    beside: "Положить {card, number} новой стопкой",
    changes: "{row}: {before, number} → {after, number}.",
    stays: "{row}: по-прежнему {score, number}.",
    ends: "Раунд закончится.",
  },
  prompt: {
    dealing: "Раздаём карты…",
    pick: "Ваш ход: выберите карту",
    place: "Выберите, куда положить {card, number}",
    sending: "Кладём вашу карту…",
    yours: "Ваш ход",
    theirs: "Ходит {name}",
    youDraw: "Вы берёте карту",
    draws: "{name} берёт карту",
    counting: "Раунд {round, number} окончен: считаем очки",
  },
  refusal: {
    notYourTurn: "Сейчас не ваш ход.",
    over: "Партия уже окончена.",
    pickFirst: "Сначала выберите одну из своих карт.",
    otherColour:
      "Накрыть можно только тот же цвет: у карты {card, number} он {colour}, а у карты {onto, number} — {other}.",
  },
  hint: {
    pick: "За ход вы кладёте одну карту — в свой ряд или в любой чужой.",
    goal: "Побеждает тот, у кого больше очков. Стройте свой ряд и портите чужие.",
    place: "Начните стопку или накройте тот же цвет. На ярлыке — сколько очков будет в ряду.",
    colours: "Ряд приносит сумму верхних карт, но только если в нём есть все три цвета.",
    merge: "Стопки с одинаковым числом сливаются в одну. Так можно укоротить чужой ряд.",
    five: "Шестая стопка в любом ряду завершает раунд, и все считают очки.",
    look: "Нажмите на стопку, чтобы просмотреть её. Карт с каждым числом по шесть.",
  },
  scores: {
    title: "Счёт",
    goal: "Играем до {goal, number}",
    player: "Игрок",
    total: "Всего",
    byRound: "По раундам:",
  },
  end: {
    youWin: "Вы победили!",
    wins: "Побеждает {name}",
    share: "{names} делят победу",
  },
  log: {
    dealt: "Раунд {round, number}. Начинает {name}.",
    dealtYou: "Раунд {round, number}. Начинаете вы.",
    hand: "Ваши карты: {cards}.",
    covers: "{name} кладёт {card, number} на {onto, number} {where}.",
    youCover: "Вы кладёте {card, number} на {onto, number} {where}.",
    lays: "{name} кладёт {card, number} {where}.",
    youLay: "Вы кладёте {card, number} {where}.",
    inOwnRow: "в свой ряд",
    inYourOwnRow: "в свой ряд",
    inYourRow: "в ваш ряд",
    inRowOf: "в ряд игрока «{name}»",
    merge: "Клац! Две стопки сливаются в одну.",
    worth: "Теперь в ряду {score, plural, one {# очко} few {# очка} other {# очков}}.",
    sixth: "Это шестая стопка.",
    lastCard: "Это была последняя карта.",
    draws: "{name} берёт из колоды {card, number}.",
    youDraw: "Вы берёте из колоды {card, number}.",
    deckEmpty: "Колода закончилась.",
    scored: "Раунд {round, number} окончен.\n{results}.",
    result:
      "{name} — {points, plural, one {# очко} few {# очка} other {# очков}}, всего {total, number}",
    wins: "Побеждает {name}: {total, plural, one {# очко} few {# очка} other {# очков}}.",
    youWin: "Вы побеждаете: {total, plural, one {# очко} few {# очка} other {# очков}}.",
    share:
      "{names} делят победу, набрав по {total, plural, one {# очку} few {# очка} other {# очков}}.",
  },
  rules: {
    aim: "Соберите самый дорогой ряд и испортите ряды соперников. Играют от 2 до 6 человек.",
    cards: "Три джентльмена",
    cardsText:
      "В колоде 90 карт: числа от 1 до 15, каждого по шесть. У каждого числа всегда один и тот же цвет. На руке у вас три карты, и соперники их не видят.",
    turn: "Ваш ход",
    turnText:
      "Положите одну карту в любой ряд, свой или чужой: начните новую стопку или накройте стопку того же цвета. Затем возьмите карту, если колода ещё не пуста.",
    coverExample: "Тройка накрывает 13: обе карты оранжевые.",
    merge: "Клац!",
    mergeText:
      "Если на двух стопках в ряду оказалось одно и то же число, они тут же сливаются в одну. Поэтому карта, положенная рядом с такой же, ничего не меняет: вы просто от неё избавляетесь.",
    mergeExample: "Тройка накрывает десятку, и две тройки сливаются.",
    score: "Подсчёт очков",
    scoreText:
      "Раунд заканчивается, когда в каком-нибудь ряду шесть стопок или когда сыграны все карты. Каждый ряд приносит сумму своих верхних карт, но только если среди них есть все три цвета.",
    scoreExample: "Все три цвета: 36 очков.",
    zeroExample: "Нет оранжевого — нет очков.",
    win: "Победа",
    winText:
      "Партия заканчивается после раунда, в котором кто-нибудь набрал 150 очков. В короткой партии раундов не больше, чем игроков. Побеждает тот, у кого больше очков; при равенстве победу делят.",
    controls: "За столом",
    controlsText:
      "Нажмите на карту, а затем на подсвеченное место — или перетащите её туда. На ярлыке написано, сколько очков будет в ряду; встречные стрелки означают «клац», а флажок — конец раунда. Пока карта не выбрана, нажмите на любую стопку, чтобы просмотреть её.",
    keysText:
      "С клавиатуры: Tab и стрелки — переход, Enter — выбрать и сыграть, Escape — вернуть карту.",
  },
};
