import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  search: {
    title: "Finding players: {game}",
    starting: "Looking for players…",
    retrying: "The search was interrupted. Trying again…",
    others:
      "{count, plural, =0 {Nobody else is looking yet} one {# other player is looking} other {# other players are looking}}",
    startsBy:
      "The game starts within {seconds, number}\u00a0s. Bots fill in if there are too few people.",
    sameAddress:
      "{count, plural, one {# more is} other {# more are}} on your network, and cannot be paired with you. To play together, choose “Play with friends”.",
    terms: "A rated game, with a minute for each decision. Leaving it counts as last place.",
    as: "You play as {name}.",
    found: "Your game has begun",
    foundAbout: "Taking you to the table…",
    waits: "The {game} table is waiting for you.",
    playing: "You are already in a rated game",
    playingAbout: "Finish it or leave it, and then you can look for another.",
    go: "Go to the table",
    tooLate: "Your game began just as you cancelled.",
    failed: "The search has stopped",
    again: "Try again",
  },
  end: {
    rating: "Your rating",
    yourPage: "See all your results",
    provisional: "Provisional.",
    forfeit: {
      left: "You left, so you count as last.",
      "stand-in": "A bot made most of your moves, so you count as last.",
    },
    pending: "Your rating…",
    uncounted: "This game does not count for your rating.",
    findAgain: "Find players",
  },
} as const;

export const ru: Translation<typeof en> = {
  search: {
    title: "Поиск игроков: {game}",
    starting: "Ищем игроков…",
    retrying: "Поиск прервался. Пробуем снова…",
    others:
      "{count, plural, =0 {Пока ищете только вы} one {Партию ищет ещё # игрок} few {Партию ищут ещё # игрока} other {Партию ищут ещё # игроков}}",
    startsBy:
      "Начнём не позже чем через {seconds, number}\u00a0с. Если людей не хватит, за стол сядут боты.",
    sameAddress:
      "Ещё {count, number} — из вашей сети, а соседей за один стол не сажают. Чтобы сыграть вместе, выберите «Позвать друзей».",
    terms: "Игра на рейтинг, минута на решение. За выход\u00a0— последнее место.",
    as: "Вы играете как {name}.",
    found: "Партия началась",
    foundAbout: "Переходим к столу…",
    waits: "Вас ждут за столом в игре «{game}».",
    playing: "Вы уже играете на рейтинг",
    playingAbout: "Доиграйте ту партию или выйдите из неё, и можно будет искать новую.",
    go: "К столу",
    tooLate: "Партия успела начаться до отмены.",
    failed: "Поиск остановлен",
    again: "Искать снова",
  },
  end: {
    rating: "Ваш рейтинг",
    yourPage: "Все ваши результаты",
    provisional: "Предварительный.",
    forfeit: {
      left: "За выход — последнее место.",
      "stand-in": "Ходил в основном бот: место последнее.",
    },
    pending: "Ваш рейтинг…",
    uncounted: "Эта партия не идёт в рейтинг.",
    findAgain: "Найти игроков",
  },
};

export const useRatedText = catalogue({ en, ru });
