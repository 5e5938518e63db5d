/** What sort of refusal it is. The API turns these into its status codes. */
export type RefusalKind =
  | "malformed"
  | "unknown-caller"
  | "not-allowed"
  | "not-found"
  | "stale"
  | "not-now"
  | "illegal"
  | "too-large"
  | "too-many"
  | "damaged"
  | "unavailable";

/** Every reason but the games' own rules. The names are stable: clients translate them. */
export const REASONS = {
  "bad-input": ["malformed", "The request is malformed."],
  "bad-command": ["malformed", "That is not a command of this game."],
  "bad-name": ["malformed", "A name needs 1 to 24 visible characters."],
  "bad-chat": ["malformed", "A chat line needs 1 to 500 visible characters."],
  "bad-option": ["malformed", "An option must be true or false."],
  "unknown-option": ["malformed", "This game has no such option."],
  "unknown-suspect": ["malformed", "This game has no such suspect."],
  "future-version": ["malformed", "The table has not come that far."],
  "id-reused": ["malformed", "That id was already used for another command."],
  "no-session": ["unknown-caller", "Call session.start first, and send its token."],
  "bad-token": ["unknown-caller", "That token is not known here. Start a new session."],
  "bad-transfer": ["unknown-caller", "That link has expired or was already used."],
  "bad-key": ["unknown-caller", "That key is not known here. It may have been replaced."],
  "bad-origin": ["not-allowed", "Requests from another site's pages are not accepted."],
  "not-host": ["not-allowed", "Only the table's host can do that."],
  "not-seated": ["not-allowed", "You have no seat at this table."],
  "not-alone": ["not-allowed", "Only a player who is alone with bots can skip ahead."],
  "had-seat": ["not-allowed", "Nobody who was dealt a hand can guess."],
  "hands-hidden": [
    "not-allowed",
    "Hands are turned up only where the server's bots have every seat.",
  ],
  barred: ["not-allowed", "The host has removed you from this table for good."],
  banned: ["not-allowed", "This server's operator has banned you."],
  "kept-off-lists": ["not-allowed", "This server's operator has taken this table off the lists."],
  "not-operator": ["not-allowed", "That link has expired. Get a new one with `parlour operator`."],
  "no-such-table": ["not-found", "There is no such table."],
  "no-such-seat": ["not-found", "There is no such seat at this table."],
  "no-such-entry": ["not-found", "There is no such name or line at this table."],
  "no-such-guest": ["not-found", "There is no such guest. They may have erased themselves."],
  "no-such-call": ["not-found", "There is no such procedure or address."],
  stale: ["stale", "The game has moved on since that version."],
  "terms-changed": ["stale", "The rematch's terms or players have changed since that version."],
  "offer-closed": ["stale", "That offer of a rematch has closed, or has begun without you."],
  "already-guessed": ["stale", "You have already sealed another guess at this table."],
  "table-full": ["not-now", "Every seat is taken."],
  "suspect-taken": ["not-now", "Another player has that suspect."],
  "too-few-seats": ["not-now", "This game needs more players."],
  "seats-reserved": ["not-now", "Some players have not accepted yet. Wait, or remove them."],
  "not-started": ["not-now", "The game has not started."],
  "already-started": ["not-now", "The game has already started."],
  paused: ["not-now", "The game is paused."],
  "game-over": ["not-now", "The game is over."],
  "not-over": ["not-now", "The game is not over yet."],
  "not-away": ["not-now", "That player has not been away for a minute."],
  "has-clock": ["not-now", "At this table the clock hands seats over."],
  "nobody-to-nudge": ["not-now", "Nobody else has held the game up for a minute."],
  "no-guessing": ["not-now", "This table takes no guesses."],
  "too-large": ["too-large", "The request is too large."],
  "notebook-full": ["too-large", "The notebook has no room for more marks."],
  "chat-full": ["too-many", "This table's chat is full."],
  "table-too-long": ["too-many", "This table has reached its limit of events."],
  "too-many-changes": ["too-many", "You have changed too many things at this table."],
  "rate-limited": ["too-many", "Too many requests. Wait a few seconds."],
  "too-many-tables": ["too-many", "You have too many unfinished tables. Finish or end one."],
  "too-many-sockets": ["too-many", "Too many connections or subscriptions. Close some."],
  "server-full": ["too-many", "The server has as many tables as it allows. Try again later."],
  "table-damaged": ["damaged", "This table's stored data is damaged."],
  "store-unavailable": ["unavailable", "The server cannot reach or write its data. Try again."],
} as const satisfies Record<string, readonly [RefusalKind, string]>;

export type Reason = keyof typeof REASONS;

/** A request that was turned down and changed nothing. Its message is fit for the caller's eyes. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}

export function refusal(reason: Reason, message: string = REASONS[reason][1]): Refusal {
  return new Refusal(REASONS[reason][0], reason, message);
}
