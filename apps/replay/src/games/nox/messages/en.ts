export const en = {
  phase: {
    deal: "Deal",
    play: "Play a card",
    draw: "Draw",
    score: "Score",
    result: "Result",
    over: "Game over",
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
