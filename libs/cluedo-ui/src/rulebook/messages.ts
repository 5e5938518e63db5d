import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  ruling: "Our ruling.",
  aim: {
    title: "Who killed Dr Black?",
    text: "One suspect, one weapon and one room are sealed in the envelope. The other 18 cards are dealt out, so a card that anyone holds is innocent. Be the first to name the three that nobody holds.",
  },
  turn: {
    title: "Your turn",
    text: "Roll and move. In a corner room you may take the secret passage instead: it joins the kitchen to the study, and the conservatory to the lounge. If you enter a room, you may make a suggestion. Then accuse, or end your turn.",
    ruling:
      "You may accuse before you roll, after you move, or once your suggestion is answered, even if it was refuted.",
  },
  move: {
    title: "Moving",
    text: "Walk exactly the number that you rolled: up, down, left or right, never on the same square twice and never through a pawn. A door is one step, and entering a room ends the move, even with steps to spare. You cannot go back into the room that you have just left.",
    ruling:
      "If there is no walk of the full length, enter a room if you can, or else walk as far as you can. With no step at all you stay, and make no suggestion.",
  },
  suggest: {
    title: "Suggesting",
    text: "Name any suspect and any weapon, even your own cards. The room is the one you are in, and the pawn and the weapon are carried there. If someone carries your pawn to a room, you may begin your next turn by suggesting there.",
    ruling:
      "Being named while already in the room does not count as being carried. To suggest in the same room again you must leave and come back, unless the table plays with “Stay and suggest”.",
  },
  refute: {
    title: "Answering",
    text: "The others answer in turn. Whoever has none of the three cards passes. The first who has any shows one, to the asker alone, and the asking stops. Everyone sees who passed and who showed a card.",
    ruling:
      "You are asked even when you have only one card to show, so a quick answer gives nothing away.",
  },
  clue: {
    title: "Clue cards",
    text: "If the table plays with clues, the first die has a magnifying glass, which counts as 1. Roll it, and you turn up a clue before you move. Whoever holds the card that it names shows it to all. If nobody does, it is in the envelope.",
    ruling:
      "There are 24 clues: one for each card, and three that let you name any suspect, any weapon or any room. After the last, they are shuffled again.",
  },
  accuse: {
    title: "Accusing",
    text: "Once a game, from anywhere, name a suspect, a weapon and a room. If all three are in the envelope, you win.",
    ruling:
      "If you are wrong, you alone see the envelope. You take no more turns but still answer, and your pawn steps out of any doorway. The last player left must still accuse rightly; if everyone is wrong, nobody wins.",
  },
  two: {
    title: "With two players",
    text: "Each of you is dealt seven cards, and four spares lie face down in a row beside the board. When your opponent cannot answer your suggestion, you look at a spare in secret and put it back. So a card that neither of you holds may be a spare, and not in the envelope. There are no clue cards.",
    ruling:
      "You must look, and at the first spare in the row that you have not seen. Once you have seen all four, nothing more happens. After a wrong accusation the other player goes on alone.",
  },
  notebook: {
    title: "Your notebook",
    text: "Nobody else can see it. How much it fills in is set for the whole table. Touch an empty square to mark it, a card’s name to cross it out, or a mark, a number or a chance to learn why it is there. Touch a piece of evidence in the log to light its squares. A phone shows all the cards in brief, and a touch opens the full grid. On a keyboard, move with the arrows and type X, V, ? or a digit; Delete rubs out.",
  },
} as const;

export const ru: Translation<typeof en> = {
  ruling: "У нас принято так.",
  aim: {
    title: "Кто убил доктора Блэка?",
    text: "В конверте запечатаны три карты: подозреваемый, орудие и комната. Остальные 18 розданы игрокам, поэтому карта, которая есть у кого-то на руках, к убийству отношения не имеет. Первым назовите те три, которых нет ни у кого.",
  },
  turn: {
    title: "Ваш ход",
    text: "Бросьте кубики и передвиньте фишку. Из угловой комнаты можно вместо этого пройти потайным ходом: он соединяет кухню с кабинетом, а зимний сад с гостиной. Войдя в комнату, можно выдвинуть версию. Затем предъявите обвинение или закончите ход.",
    ruling:
      "Обвинять можно до броска, после перемещения или после ответа на вашу версию, даже если её опровергли.",
  },
  move: {
    title: "Как ходить",
    text: "Пройдите ровно столько клеток, сколько выпало: вверх, вниз, влево или вправо, не наступая на одну клетку дважды и не перепрыгивая через фишки. Дверь — это один шаг. В комнате движение заканчивается, даже если шаги ещё остались. Вернуться в комнату, из которой вы только что вышли, нельзя.",
    ruling:
      "Если пройти весь путь невозможно, войдите в комнату, а если нельзя и этого — пройдите сколько получится. Если некуда сделать и шага, вы остаётесь на месте и версию не выдвигаете.",
  },
  suggest: {
    title: "Версия",
    text: "Назовите любого подозреваемого и любое орудие, хоть из собственных карт. Комната — та, в которой вы стоите; туда переносят названную фишку и орудие. Если в комнату перенесли вашу фишку, следующий ход можно начать с версии прямо там.",
    ruling:
      "Если вас назвали, когда вы уже были в этой комнате, переносом это не считается. Чтобы снова выдвинуть версию в той же комнате, нужно выйти и вернуться — если за столом не разрешено оставаться на месте.",
  },
  refute: {
    title: "Ответ",
    text: "Остальные отвечают по очереди. У кого нет ни одной из трёх карт, тот пасует. Первый, у кого они есть, показывает одну — только спросившему, — и опрос заканчивается. Кто спасовал и кто показал карту, видят все.",
    ruling:
      "Вас спросят, даже если подходящая карта всего одна: так быстрый ответ ничего не выдаст.",
  },
  clue: {
    title: "Улики",
    text: "В игре с уликами на первом кубике вместо единицы — лупа. Если она выпала, перед перемещением откройте улику. Тот, у кого есть названная в ней карта, показывает её всем. Если карты ни у кого нет, она в конверте.",
    ruling:
      "Улик 24: по одной на каждую карту и ещё три, по которым вы сами называете любого подозреваемого, любое орудие или любую комнату. Когда улики кончаются, их перемешивают заново.",
  },
  accuse: {
    title: "Обвинение",
    text: "Один раз за игру, где бы вы ни стояли, назовите подозреваемого, орудие и комнату. Если все три карты в конверте, вы победили.",
    ruling:
      "Если вы ошиблись, содержимое конверта увидите только вы. Ходить вы больше не будете, но отвечать на версии — будете, а ваша фишка, если стоит у двери, зайдёт в комнату. Последний оставшийся игрок тоже должен обвинить верно; если ошиблись все, победителя нет.",
  },
  two: {
    title: "Игра вдвоём",
    text: "Каждый получает по семь карт, а ещё четыре лежат в ряд рубашкой вверх рядом с полем: это запас. Если сопернику нечем ответить на вашу версию, вы втайне смотрите одну карту запаса и кладёте её обратно. Поэтому карта, которой нет ни у кого из вас, может оказаться не в конверте, а в запасе. Улик в игре вдвоём нет.",
    ruling:
      "Смотреть обязательно, причём первую по порядку карту, которую вы ещё не видели. Когда вы видели все четыре, больше ничего не происходит. После ошибочного обвинения соперник продолжает в одиночку.",
  },
  notebook: {
    title: "Ваш блокнот",
    text: "Его видите только вы. Сколько он заполняет сам, решают для всего стола. Нажмите на пустую клетку, чтобы сделать пометку, на название карты — чтобы её вычеркнуть, на готовую отметку — чтобы узнать, откуда она. Нажмите на версию или ответ в журнале, и их клетки подсветятся. На телефоне все карты показаны кратко, а нажатие открывает всю таблицу. С клавиатуры: стрелки, затем X, V, «?» или цифра в любой раскладке; Delete стирает.",
  },
};

export const useRulesText = catalogue({ en, ru });
