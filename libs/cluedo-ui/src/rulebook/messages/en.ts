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
  notebook: {
    title: "Your notebook",
    text: "Nobody else can see it. How much it fills in is set for the whole table. Touch an empty square to mark it, a card’s name to cross it out, or a mark to learn why it is there. On a keyboard, move with the arrows and type X, V, ? or a digit; Delete rubs out.",
  },
} as const;
