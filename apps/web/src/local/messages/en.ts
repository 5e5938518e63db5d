export const en = {
  title: "Games on this device",
  download: "Download",
  unreadable: "The browser cannot read this game at all.",
  unsaved: "This browser will not save the game. You can play on, but keep this page open.",
  list: {
    lead: "Pass one screen around, or play the bots. No connection is needed.",
    noStorage:
      "This browser refuses to store games. You can play, but only while the page is open.",
    new: "New game",
    unfinished: "Unfinished",
    finished: "Finished",
    all: "All {count, number} games",
    branch: "from a replay",
  },
  setUp: {
    title: "On this device",
    people: "Add a person",
    name: "Name",
    add: "Add",
    done: "Done",
    about: "Everyone plays on this screen, and a curtain hides the cards while it changes hands.",
    edit: "Choose a person at the table to change their name.",
    editRole: "Choose a person at the table to change their name or whom they play.",
  },
  curtain: {
    title: "Curtain",
    down: "The cards are hidden, so everyone may watch.",
    forTurn: "Pass the device to",
    forAnswer: "For an answer, pass the device to",
    lift: "That’s me",
    liftNamed: "That’s me, {name}",
    look: "Look at your cards",
    lifted: "Only {name} should be looking.",
    hide: "Hide my cards",
    drop: "Hide",
    autoAnswer: "Then nobody has to pass you the device for an answer. For this game only.",
  },
  standIn: {
    begin: "Let a bot play for {name}",
    end: "Give {name} the seat back",
    log: "A bot plays for {name}, who can come back through the menu.",
  },
  branch: {
    "dealt-again": "{name} plays on from here. The unseen cards were dealt again.",
    same: "{name} plays on from here, with the same cards.",
  },
  end: {
    again: "Play again",
    tryAgain: "Try it again",
    early: "End this game?",
    ended: "This game was ended early.",
  },
  delete: {
    named: "Delete {game}: {names}",
    title: "Delete this game?",
    about: "It is kept only on this device, so it cannot be brought back.",
    verb: "Delete",
  },
  fault: {
    damaged: {
      title: "This saved game is damaged",
      about:
        "What the browser kept of it has changed, so it cannot be opened. You can download what is left, or delete it. Your other games are not affected.",
    },
    newer: {
      title: "A newer Parlour saved this game",
      about: "Reload the page while you are online, and it should open.",
    },
    missing: {
      title: "This game is not on this device",
      about: "It was deleted, was never saved, or is kept by another browser.",
    },
    "no-storage": {
      title: "The browser refuses its storage",
      about: "Saved games cannot be read until this site may store data. A new game still works.",
    },
    overtaken: {
      title: "This game has gone on in another tab",
      about: "This tab could not save its last moves. Reload it to join the saved game.",
    },
    refused: {
      title: "This game could not be set up",
      about: "To play on from a replay, open the replay and choose the moment again.",
    },
    failed: {
      title: "The game has stopped",
      about: "Something went wrong on this page. Reload it to go on from the last saved move.",
    },
  },
} as const;
