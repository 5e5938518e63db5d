import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  phases: {
    deal: "Deal",
    roll: "Roll",
    clue: "Draw a clue",
    name: "Name a card",
    reveal: "Reveal",
    move: "Move",
    suggest: "Suggest",
    refute: "Answer",
    peek: "Look at a spare",
    accuse: "Accuse",
    solved: "Solved",
    unsolved: "Unsolved",
    over: "Game over",
  },
  landmarks: { suggestion: "Suggestion", accusation: "Accusation" },
  violations: {
    "clue-repeated": "this clue has already been drawn since the last shuffle.",
    "wrong-clue-card": "the card turned up is not one that the clue names.",
    "wrong-holder": "a card must be turned up by the player who holds it.",
    "not-a-step": "a pawn walks from square to square, and through doors.",
    "square-taken": "a pawn cannot step on a square where another stands.",
    "square-repeated": "a pawn cannot cross the same square twice in one move.",
    "room-re-entered": "a pawn cannot return to the room that it has just left.",
    "wrong-distance": "the walk does not match the dice.",
    "no-passage": "there is no such secret passage.",
    "wrong-room": "a suggestion must name the room that its maker is in.",
    "must-refute": "a player who holds a suggested card must show one.",
    "card-not-asked": "only one of the three suggested cards can be shown.",
    "must-peek": "a player whose suggestion was not refuted must look at the next spare.",
    "no-peek": "a player looks at one spare after an unrefuted suggestion, and at no other time.",
    "wrong-spare": "the look must be at the first spare in the row that the player has not seen.",
    "wrong-verdict": "the accusation’s verdict does not match the envelope.",
  },
  secrets: "Every hand, and what is in the envelope",
  reviewAbout: "It finds when each player could have known the answer, and how.",
  turn: "{turn, plural, =0 {Deal} other {Turn #}}",
  plot: {
    axis: "Turn",
    title: "Solutions still possible",
    about: "What each player could not yet rule out, turn by turn. With one left, they could know.",
  },
  badge: { certain: "Could be certain", right: "Right accusation", wrong: "Wrong accusation" },
  own: {
    merit: {
      prompt: "You solved the case on turn {turn, number}, at your very first chance.",
      solved: "You gathered all the facts, and solved the case on turn {turn, number}.",
      judged:
        "You judged it well: with {solutions, number} solutions left on turn {turn, number}, you named the likeliest and won.",
      all: "You asked well: {count, plural, =2 {both of your} other {all # of your}} suggestions were about as good as the hard bot’s.",
      questions:
        "You asked well: {good, number} of your {count, number} suggestions were about as good as the hard bot’s.",
      question:
        "Your suggestion on turn {turn, number} went well: it cut {before, number} solutions to {after, number}.",
    },
    cost: {
      wrong:
        "What cost you most was the wrong accusation on turn {turn, number}, {solutions, plural, one {when your facts already gave the answer} other {with # solutions still possible}}.",
      silent:
        "What cost you most was turn {turn, number}: you had all the facts, and could have won by accusing.",
      unasked:
        "What cost you most was turn {turn, number}: you entered a room and made no suggestion.",
      question:
        "What cost you most was your suggestion on turn {turn, number}: naming {cards} would probably have told you more.",
      none: "You missed no chance to win, and no suggestion cost you anything.",
    },
    luck: {
      ownGuess: "The win was good luck: you guessed right among {solutions, number} solutions.",
      rivalGuess: "It was bad luck: {name} guessed right among {solutions, number} solutions.",
      nearMiss: "That was bad luck, as your odds were about even or better.",
      longShot: "That was not bad luck, as the odds were against your guess.",
      ownStroke:
        "You had good luck on turn {turn, number}, when one guess cut {before, number} solutions to {after, number}.",
      rivalStroke:
        "You had bad luck: on turn {turn, number}, one guess by {name} cut {before, number} solutions to {after, number}.",
      beaten:
        "It was bad luck: you had all the facts on turn {turn, number}, but {name} got to accuse before your turn came.",
      spared: "You had some good luck: {name} could have won before you, and did not accuse.",
      richAnswers:
        "You had some good luck: the answers that you got told you more than could be expected.",
      poorAnswers:
        "You had some bad luck: the answers that you got told you less than could be expected.",
      even: "Luck played little part: the answers that you got told you about as much as could be expected.",
    },
    standInWon: "The winning accusation was the stand-in’s.",
    standInWrong: "The wrong accusation was the stand-in’s.",
  },
  summary: {
    envelope: "In the envelope: {theory}",
    first: "{name} could have known first, on turn {turn, number}.",
    atOnce: "{name} could have known first, on turn {turn, number}, and solved it at once.",
    level: "{name} could each have known on turn {turn, number}.",
    onTurn: "{name} had the turn, and solved it at once.",
    guessed:
      "{name} guessed right on turn {turn, number}, with {solutions, number} solutions left.",
    nobody: "Nobody could have known for certain.",
    won: "{name} solved it on turn {turn, number}.",
    unsolved: "The case was not solved.",
  },
  known: { title: "When could they have known?" },
  verdict: {
    certain:
      "{turn, plural, =0 {Could have known from the deal.} other {Could have known on turn #.}}",
    never:
      "Could not have known: {solutions, plural, one {# solution was} other {# solutions were}} left.",
    prompt: "Accused at the first chance, on turn {turn, number}, and won.",
    late: "Let {missed, plural, one {# chance} other {# chances}} go by, then won on turn {turn, number}.",
    silent: "Let {missed, plural, one {# chance} other {# chances}} to accuse go by.",
    beaten: "Never got the chance to accuse.",
    blunder: "Still accused wrongly, on turn {turn, number}.",
    lucky: "Guessed on turn {turn, number}, and won.",
    unlucky: "Guessed on turn {turn, number}, and was wrong.",
    standIn: {
      certain: "A stand-in could have known on turn {turn, number}.",
      silent: "A stand-in let the chance to accuse go by.",
      won: "A stand-in accused on turn {turn, number}, and won.",
      wrong: "A stand-in accused on turn {turn, number}, and was wrong.",
    },
  },
  doubts: "It could still have been:",
  reasons: {
    opening: "Each of these was needed, and the last one settled it:",
    inHand: "In their own hand: {cards}.",
    notInHand: "Not in their own hand: {cards}.",
    closing: "Counting the cards in each hand, only one solution fits them all.",
  },
  missed: {
    silent: "Turn {turn, number}: could have won",
    wrong: "Turn {turn, number}: accused wrongly",
  },
  see: { certain: "See that moment", accused: "See the accusation", last: "See how it stood" },
  notebook: {
    title: "Their notebooks",
    about: "All that one player could have worked out by this moment.",
    whose: "Whose notebook",
    closed: "None",
    earlier: "A turn earlier",
    later: "A turn later",
  },
  asked: {
    title: "What each suggestion taught",
    about:
      "Each is set beside the hard bot’s, which asks in the same room and knows only what the player knew.",
    figures: "Show the figures",
    bits: "Bits measure how far the odds moved, so they grow even when few solutions are ruled out. One is as good as halving the suspects.",
    whose: "Whose suggestions",
    everyone: "All",
    none: "No suggestions were made.",
    more: "Show more ({count, number} left)",
    taught: "Taught {bits, number, ::.0} bits.",
    expected: "Expected: {own, number, ::.0}, and {best, number, ::.0} for the hard bot’s.",
    lucky: "A lucky guess",
    narrowed: "{before, number} → {after, plural, one {# solution} other {# solutions}}",
    best: "The hard bot had no better question.",
    close: "About as good as the hard bot’s {cards}.",
    better: "The hard bot would have asked {cards}.",
    needless: "No need to ask: it was time to accuse.",
  },
} as const;

// A player's gender is unknown and a name is never declined, so these keep to the present tense.
// U+2060 stops a line from breaking inside an ordinal.
export const ru: Translation<typeof en> = {
  phases: {
    deal: "Раздача",
    roll: "Бросок",
    clue: "Улика",
    name: "Выбор карты",
    reveal: "Показ",
    move: "Ход фишкой",
    suggest: "Версия",
    refute: "Ответ",
    peek: "Карта запаса",
    accuse: "Обвинение",
    solved: "Раскрыто",
    unsolved: "Не раскрыто",
    over: "Конец",
  },
  landmarks: { suggestion: "Версия", accusation: "Обвинение" },
  violations: {
    "clue-repeated": "эту улику уже вытягивали, а колоду с тех пор не тасовали.",
    "wrong-clue-card": "открыта не та карта, о которой говорит улика.",
    "wrong-holder": "открыть карту должен тот, у кого она на руках.",
    "not-a-step": "фишка ходит только по соседним клеткам и через двери.",
    "square-taken": "нельзя наступать на клетку, где стоит другая фишка.",
    "square-repeated": "нельзя дважды за ход пройти по одной клетке.",
    "room-re-entered": "нельзя тем же ходом вернуться в покинутую комнату.",
    "wrong-distance": "длина пути не совпадает с тем, что выпало на кубиках.",
    "no-passage": "такого потайного хода нет.",
    "wrong-room": "в версии нужно назвать комнату, где находишься.",
    "must-refute": "у кого есть названная карта, тот обязан её показать.",
    "card-not-asked": "показать можно только одну из трёх названных карт.",
    "must-peek": "если версию не опровергли, нужно посмотреть следующую карту запаса.",
    "no-peek": "карту запаса смотрят только после неопровергнутой версии, и только одну.",
    "wrong-spare": "смотреть нужно первую по порядку карту запаса, которую игрок ещё не видел.",
    "wrong-verdict": "исход обвинения не сходится с тем, что лежит в конверте.",
  },
  secrets: "Карты всех игроков и содержимое конверта",
  reviewAbout: "Разбор покажет, когда и как каждый игрок мог узнать разгадку.",
  turn: "{turn, plural, =0 {Раздача} one {Ход #} other {Ход #}}",
  plot: {
    axis: "Ход",
    title: "Сколько оставалось вариантов",
    about:
      "Разгадки, которые игрок ещё не мог исключить, ход за ходом. Осталась одна — можно обвинять.",
  },
  badge: { certain: "Разгадка ясна", right: "Верное обвинение", wrong: "Ошибочное обвинение" },
  own: {
    merit: {
      prompt: "Вы раскрыли дело на {turn, number}-\u2060м ходу — как только появилась возможность.",
      solved: "Вы собрали все нужные факты и раскрыли дело на {turn, number}-\u2060м ходу.",
      judged:
        "Вы верно рассчитали: на {turn, number}-\u2060м ходу из {solutions, plural, one {# варианта} other {# вариантов}} назвали самый вероятный и победили.",
      all: "Вы хорошо спрашивали: {count, plural, =2 {обе ваши версии} one {все ваши версии} other {все ваши версии}} почти не уступают версиям сильного бота.",
      questions:
        "Вы хорошо спрашивали: в {good, plural, one {# версии} other {# версиях}} из {count, number} вы почти не уступили сильному боту.",
      question:
        "Вам удалась версия на {turn, number}-\u2060м ходу: она оставила {after, plural, one {# вариант} few {# варианта} other {# вариантов}} из {before, number}.",
    },
    cost: {
      wrong:
        "Дороже всего обошлось неверное обвинение на {turn, number}-\u2060м ходу, когда {solutions, plural, =1 {разгадка уже следовала из ваших фактов} one {оставался ещё # вариант} few {оставалось ещё # варианта} other {оставалось ещё # вариантов}}.",
      silent:
        "Дороже всего обошёлся {turn, number}-\u2060й ход: все факты у вас уже были, и обвинение принесло бы победу.",
      unasked:
        "Дороже всего обошёлся {turn, number}-\u2060й ход: вы вошли в комнату и не выдвинули версию.",
      question:
        "Дороже всего обошлась версия на {turn, number}-\u2060м ходу: карты {cards}, скорее всего, дали бы больше.",
      none: "Вы не упустили победу и ничего не потеряли на версиях.",
    },
    luck: {
      ownGuess: "С победой вам повезло: вы угадали один вариант из {solutions, number}.",
      rivalGuess: "Вам не повезло: {name} угадывает один вариант из {solutions, number}.",
      nearMiss: "Тут вам не повезло: шансы были примерно равны или даже в вашу пользу.",
      longShot: "Дело не в невезении: шансы были против вас.",
      ownStroke:
        "На {turn, number}-\u2060м ходу вам повезло: одна догадка оставила {after, plural, one {# вариант} few {# варианта} other {# вариантов}} из {before, number}.",
      rivalStroke:
        "Вам не повезло: на {turn, number}-\u2060м ходу {name} одной догадкой оставляет {after, plural, one {# вариант} few {# варианта} other {# вариантов}} из {before, number}.",
      beaten:
        "Вам не повезло: на {turn, number}-\u2060м ходу все факты у вас были, но {name} успевает обвинить до вашего хода.",
      spared: "Вам отчасти повезло: {name} упускает возможность победить раньше вас.",
      richAnswers: "Вам скорее везло: ответы дали больше, чем можно было ждать.",
      poorAnswers: "Вам не очень везло: ответы дали меньше, чем можно было ждать.",
      even: "Удача тут почти ни при чём: ответы дали примерно столько, сколько можно было ждать.",
    },
    standInWon: "Победное обвинение выдвинул бот.",
    standInWrong: "Неверное обвинение выдвинул бот.",
  },
  summary: {
    envelope: "В конверте: {theory}",
    first: "Раньше всех, на {turn, number}-\u2060м ходу, все нужные факты получает {name}.",
    atOnce:
      "На {turn, number}-\u2060м ходу {name} раньше всех получает нужные факты и сразу раскрывает дело.",
    level: "На {turn, number}-\u2060м ходу все нужные факты разом получают {name}.",
    onTurn: "Ходит как раз {name} — и сразу раскрывает дело.",
    guessed: "На {turn, number}-\u2060м ходу {name} угадывает один вариант из {solutions, number}.",
    nobody: "Знать разгадку наверняка не мог никто.",
    won: "На {turn, number}-\u2060м ходу дело раскрывает {name}.",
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
    standIn: {
      certain: "Бот, игравший на этом месте, мог догадаться на {turn, number}-\u2060м ходу.",
      silent: "Возможность обвинить упустил бот.",
      won: "Победное обвинение на {turn, number}-\u2060м ходу выдвинул бот.",
      wrong: "Неверное обвинение на {turn, number}-\u2060м ходу выдвинул бот.",
    },
  },
  doubts: "Под вопросом оставались:",
  reasons: {
    opening: "Нужен каждый из этих фактов, а последний решает дело:",
    inHand: "Свои карты: {cards}.",
    notInHand: "Среди своих карт нет этих: {cards}.",
    closing: "Если учесть, сколько у кого карт, со всем этим сходится только одна разгадка.",
  },
  missed: {
    silent: "Ход {turn, number}: можно было победить",
    wrong: "Ход {turn, number}: неверное обвинение",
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
      "Рядом с каждой — версия сильного бота: он спрашивает в той же комнате и знает не больше игрока.",
    figures: "Показать цифры",
    bits: "Биты показывают, насколько сдвинулись шансы, даже если вариантов отпало мало. Один бит — всё равно что вдвое сузить круг подозреваемых.",
    whose: "Чьи версии",
    everyone: "Все",
    none: "Версий не было.",
    more: "Показать ещё (осталось {count, number})",
    taught: "Получено {bits, number, ::.0} бита.",
    expected: "Ожидалось {own, number, ::.0}, а у сильного бота — {best, number, ::.0}.",
    lucky: "Повезло",
    narrowed:
      "{before, number} → {after, plural, one {# вариант} few {# варианта} other {# вариантов}}",
    best: "Сильный бот не нашёл бы версии лучше.",
    close: "Примерно так же хорошо, как у сильного бота: {cards}.",
    better: "Сильный бот спросил бы лучше: {cards}.",
    needless: "Спрашивать было незачем: уже можно было обвинять.",
  },
};

export const useText = catalogue({ en, ru });
