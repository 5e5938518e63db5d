import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  hands: { label: "Hands", turnUp: "Turn the hands up" },
  chance: "Chance of winning: {percent}",
  guess: {
    label: "Guess",
    make: "Seal a guess",
    title: "Your guess",
    about: "You get one guess. Nobody sees it, and you learn how you did only at the end.",
    next: "Next",
    back: "Back",
    seal: "Seal it",
    final:
      "It cannot be changed. If it is right, the ending shows your name and how early you were.",
    sealedLabel: "Sealed",
    sealed: "Sealed on turn {turn, number}. It is opened when the game ends.",
    opened: "Sealed on turn {turn, number}.",
  },
  end: {
    solved: "Solved from the gallery: {solvers}.",
    first: "{name} (turn {turn, number} of {turns, number})",
    later: "{name} (turn {turn, number})",
    you: "you",
    more: "{count, plural, one {# other} other {# others}}",
    unsolved: "Nobody in the gallery solved it ({count, plural, one {# guess} other {# guesses}}).",
    right: "Your guess was right.",
    wrong: "Your guess was wrong.",
    all: "All who solved it",
    tally: "Right guesses: {solved, number} of {guessed, number}.",
  },
  channel: {
    soon: "Another game in {seconds, number} s",
    looking: "Looking for another game…",
    staying: "You are staying here.",
    nothing: "Nobody else is playing just now.",
    stay: "Stay",
    next: "Next game",
    bots: "Watch bots",
  },
} as const;

export const ru: Translation<typeof en> = {
  hands: { label: "Карты", turnUp: "Открыть карты игроков" },
  chance: "Шансы на победу: {percent}",
  guess: {
    label: "Угадать",
    make: "Угадать, что в конверте",
    title: "Ваша догадка",
    about: "Попытка одна. Догадку никто не увидит, а верна ли она, вы узнаете в конце.",
    next: "Дальше",
    back: "Назад",
    seal: "Запечатать",
    final: "Изменить её будет нельзя. Если она верна, в конце все увидят ваше имя и номер хода.",
    sealedLabel: "Догадка",
    sealed: "Запечатана на {turn, number}-м ходу. Её вскроют в конце партии.",
    opened: "Запечатана на {turn, number}-м ходу.",
  },
  end: {
    solved: "Среди зрителей разгадали: {solvers}.",
    first: "{name} (ход {turn, number} из {turns, number})",
    later: "{name} (ход {turn, number})",
    you: "вы",
    more: "ещё {count, number}",
    unsolved:
      "Никто из зрителей не разгадал ({count, plural, one {# догадка} few {# догадки} other {# догадок}}).",
    right: "Ваша догадка верна.",
    wrong: "Ваша догадка неверна.",
    all: "Все, кто разгадал",
    tally: "Верных догадок: {solved, number} из {guessed, number}.",
  },
  channel: {
    soon: "Другая партия через\u00a0{seconds, number}\u00a0с",
    looking: "Ищем другую партию…",
    staying: "Вы остаётесь здесь.",
    nothing: "Больше сейчас никто не играет.",
    stay: "Остаться",
    next: "Дальше",
    bots: "Смотреть ботов",
  },
};

export const useGalleryText = catalogue({ en, ru });
