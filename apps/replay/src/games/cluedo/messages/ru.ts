import type { Translation } from "@parlour/ui";
import type { en } from "./en";

// A player's gender is unknown and a name is never declined, so these keep to the present tense.
// U+2060 stops a line from breaking inside an ordinal.
export const ru: Translation<typeof en> = {
  phase: {
    deal: "Раздача",
    roll: "Бросок",
    clue: "Улика",
    name: "Выбор карты",
    reveal: "Показ",
    move: "Ход фишкой",
    suggest: "Версия",
    refute: "Ответ",
    accuse: "Обвинение",
    solved: "Раскрыто",
    unsolved: "Не раскрыто",
    over: "Конец",
  },
  secrets: "Карты всех игроков и содержимое конверта",
  reviewAbout: "Он покажет, когда и как каждый игрок мог узнать разгадку.",
  turn: "{turn, plural, =0 {Раздача} one {Ход #} other {Ход #}}",
  plot: {
    title: "Сколько оставалось вариантов",
    about:
      "Разгадки, которые игрок ещё не мог исключить, ход за ходом. Осталась одна — можно обвинять.",
  },
  badge: { certain: "Разгадка ясна", right: "Верное обвинение", wrong: "Ошибочное обвинение" },
  summary: {
    envelope: "В конверте: {theory}",
    first: "Раньше всех, на {turn, number}-\u2060м ходу, все нужные факты получает <b>{name}</b>.",
    nobody: "Знать разгадку наверняка не мог никто.",
    won: "На {turn, number}-\u2060м ходу дело раскрывает <b>{name}</b>.",
    unsolved: "Дело осталось нераскрытым.",
  },
  known: { title: "Когда можно было догадаться?" },
  verdict: {
    certain:
      "{turn, plural, =0 {Всё было ясно с раздачи.} one {Догадаться можно было на #-\u2060м ходу.} other {Догадаться можно было на #-\u2060м ходу.}}",
    never:
      "Знать наверняка было нельзя: {solutions, plural, one {оставался # вариант} few {оставалось # варианта} other {оставалось # вариантов}}.",
    prompt: "Обвинение при первой же возможности — и победа на {turn, number}-\u2060м ходу.",
    late: "{missed, plural, one {# упущенный шанс} few {# упущенных шанса} other {# упущенных шансов}} — и всё же победа на {turn, number}-\u2060м ходу.",
    silent:
      "{missed, plural, one {Упущена # возможность} few {Упущены # возможности} other {Упущено # возможностей}} обвинить.",
    beaten: "Но очередь так и не дошла.",
    blunder: "И всё же обвинение на {turn, number}-\u2060м ходу оказалось ошибкой.",
    lucky: "Обвинение наугад на {turn, number}-\u2060м ходу принесло победу.",
    unlucky: "Обвинение наугад на {turn, number}-\u2060м ходу оказалось ошибкой.",
  },
  doubts: "Под вопросом оставались:",
  reasons: {
    opening: "Нужен каждый из этих фактов, а последний решает дело:",
    inHand: "Свои карты: {cards}.",
    notInHand: "Среди своих карт нет этих: {cards}.",
    closing: "Если учесть, сколько у кого карт, со всем этим сходится только одна разгадка.",
  },
  see: { certain: "К этому моменту", accused: "К обвинению", last: "К концу партии" },
  notebook: {
    title: "Блокноты игроков",
    about: "Всё, что игрок мог вычислить к этому моменту.",
    whose: "Чей блокнот",
    closed: "Нет",
    earlier: "Ходом раньше",
    later: "Ходом позже",
  },
  asked: {
    title: "Что дала каждая версия",
    about:
      "Один бит — всё равно что вдвое сократить число вариантов. Сильный бот спрашивает в той же комнате и знает не больше игрока.",
    whose: "Чьи версии",
    everyone: "Все",
    none: "Версий не было.",
    more: "Показать ещё (осталось {count, number})",
    taught: "{bits, number, ::.0} бита",
    narrowed:
      "{before, number} → {after, plural, one {# вариант} few {# варианта} other {# вариантов}}",
    best: "Сильный бот не нашёл бы версии лучше.",
    close: "Выбор сильного бота почти не лучше: {cards}.",
    better:
      "Сильный бот спросил бы лучше: {cards} — в среднем {best, number, ::.0} бита вместо {own, number, ::.0}.",
    needless: "Спрашивать было незачем: уже можно было обвинять.",
  },
};
