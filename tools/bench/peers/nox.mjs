// Nox as one would write it for these frameworks: a mutable table, and a deck kept apart from it.
// The table is `{ players: [{ hand, row: [{ cards }], total }], turn, round, over }`.
export const SEATS = 4;

const COLOURS = "-bgobgogobobgogb";
const top = ({ cards }) => cards[cards.length - 1];
const plainStack = (cards) => ({ cards });

export function shuffle(cards) {
  const left = [...cards];
  return cards.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

export function emptyTable() {
  const players = Array.from({ length: SEATS }, () => ({ hand: [], row: [], total: 0 }));
  return { players, turn: 0, round: 0, over: false };
}

export function deal(table, deck, mix = shuffle) {
  deck.splice(0, deck.length, ...mix(Array.from({ length: 90 }, (_, index) => (index % 15) + 1)));
  for (const { hand, row } of table.players) {
    row.splice(0, row.length);
    hand.splice(0, hand.length);
    hand.push(...deck.splice(0, 3));
  }
  table.turn = table.round % SEATS;
}

function score(row) {
  const tops = row.map(top);
  const hasAllColours = new Set(tops.map((card) => COLOURS[card])).size === 3;
  return hasAllColours ? tops.reduce((sum, card) => sum + card) : 0;
}

/** Makes the play and all that follows from it. Gives `false`, and changes nothing, if illegal. */
export function play(table, deck, seat, { card, row, onto }, { mix, newStack = plainStack } = {}) {
  const { hand } = table.players[seat];
  const stacks = table.players[row]?.row;
  if (table.over || seat !== table.turn || !stacks || !hand.includes(card)) return false;
  const covered = stacks.findIndex((stack) => top(stack) === onto);
  if (onto !== null && (covered < 0 || COLOURS[onto] !== COLOURS[card])) return false;

  hand.splice(hand.indexOf(card), 1);
  const twin = card === onto ? undefined : stacks.find((stack) => top(stack) === card);
  if (twin) twin.cards.push(...(covered < 0 ? [] : stacks.splice(covered, 1)[0].cards), card);
  else if (covered < 0) stacks.push(newStack([card]));
  else stacks[covered].cards.push(card);

  const isSpent = deck.length === 0 && table.players.every((player) => player.hand.length === 0);
  if (stacks.length < 6 && !isSpent) {
    if (deck.length > 0) hand.push(deck.pop());
    table.turn = (seat + 1) % SEATS;
    return true;
  }
  for (const player of table.players) player.total += score(player.row);
  table.round++;
  table.over = table.players.some(({ total }) => total >= 150);
  if (!table.over) deal(table, deck, mix);
  return true;
}

/** A random legal play, from the table as the mover's client has it. */
export function choose({ players }, seat) {
  const plays = [...new Set(players[seat].hand)].flatMap((card) =>
    [...players].flatMap((player, row) =>
      [null, ...player.row.map(top).filter((onto) => COLOURS[onto] === COLOURS[card])].map(
        (onto) => ({ card, row, onto }),
      ),
    ),
  );
  return plays[Math.floor(Math.random() * plays.length)];
}

export function hideHands(table, seat) {
  const players = table.players.map((player, other) =>
    other === seat ? player : { ...player, hand: player.hand.map(() => null) },
  );
  return { ...table, players };
}

/** Lets a table's clients report news, and its mover wait for all of them to have it. */
export function newsDesk() {
  let look = () => undefined;
  return {
    report: () => look(),
    until: (holds) =>
      new Promise((resolve) => {
        look = () => holds() && resolve();
        look();
      }),
  };
}
