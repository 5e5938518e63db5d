export const en = {
  loading: "Finding your table…",
  unreachable: {
    title: "Cannot reach the server",
    about: "Check your connection. The table will open by itself as soon as it can.",
  },
  unavailable: {
    title: "The server cannot open this table just now",
    about: "Nothing is lost. The table will open by itself as soon as it can.",
  },
  missing: {
    title: "No such table",
    about: "The link may be cut short. Ask for it again, or start a table of your own.",
  },
  closed: {
    title: "This table has closed",
    deserted: "Everyone left before the game began.",
    host: "The host closed it before the game began.",
    idle: "Nothing happened here for a week.",
    "server-full": "The server was full, and closed this idle table to make room.",
    operator: "The server’s operator closed it.",
    next: "You can start a table of your own.",
  },
  damaged: {
    title: "This table cannot be opened",
    about:
      "Its saved data is damaged, and only the server’s operator can mend it. Other tables are not affected.",
  },
  people: { all: "Mute or report someone", one: "Mute or report {name}" },
  menu: "Menu",
  invite: "Link to this table",
  bigScreen: "Show on a big screen",
  pace: { label: "Bots’ pace", slow: "Slow", normal: "Normal", fast: "Fast" },
  listed: {
    label: "Show on the home page",
    on: "Anyone can find this table.",
    off: "Only people with the link can find this table.",
    remembered: "Your next games against bots will be the same.",
  },
  hostGone: "The host has been away for over a minute.",
  takeHost: "Become the host",
  notify: {
    label: "Notify me when I am awaited",
    blocked: "This browser has blocked notifications from this site.",
  },
  chat: {
    title: "Chat",
    empty: "Nobody has said anything yet.",
    muted: "The chat is muted.",
    hidden: "{count, plural, one {# line is} other {# lines are}} muted.",
    mute: "Mute the chat",
    message: "Message",
    send: "Send",
    spectator: "spectator",
    sitFirst: "Only those who have a seat can write.",
    readOnly: "Spectators can write once the game is over.",
  },
} as const;
