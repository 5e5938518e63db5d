import type { GameTypes, Rules, Seat, State, Viewer } from "@parlour/engine";
import type { ComponentType, ReactNode } from "react";
import type { Sound } from "./browser/sounds";
import type { GameGallery } from "./gallery";
import type { Locale } from "./language/locale";

/** A seat as a scene draws it. */
export interface SeatView {
  /** Already told apart from any namesake. Show it as it is: it is never declined. */
  readonly name: string;
  readonly bot?: string;
  readonly away?: boolean;
  /** A bot is playing for its owner. */
  readonly standIn?: boolean;
  /** The game is over, and a win of this seat's is its stand-in's and not its owner's. */
  readonly hasForfeited?: boolean;
  readonly isHost?: boolean;
  /** What the site shows on the seat's plate, such as its clock. */
  readonly badge?: ReactNode;
  /** A figure that stays beside the name on the smallest plate, such as the seat's chances. */
  readonly figure?: ReactNode;
  /** A tap on the plate. Plates are too low to be buttons, so the site must offer another way too. */
  readonly onTap?: () => void;
}

/** One moment of a game, as one viewer knew it. */
export interface Moment<T extends GameTypes = GameTypes> {
  /** The viewer's events. Those from `at` on lie in this moment's future and must not be read. */
  readonly events: readonly T["event"][];
  /** `states[n]` follows `n` events. */
  readonly states: readonly State<T>[];
  readonly at: number;
  /** `all` means that the events are whole. */
  readonly viewer: Viewer | "all";
  readonly seats: readonly SeatView[];
}

/** A player's own notebook marks, by cell. An empty mark rubs one out. */
export interface NotebookMarks {
  readonly marks: Readonly<Record<string, string>>;
  readonly mark: (cell: string, mark: string) => void;
}

/** A scene draws a moment and reports a choice, so play, spectating and replay all share it. */
export interface SceneProps<T extends GameTypes = GameTypes> extends Moment<T> {
  /** This moment came from the one before by one event, which should be seen happening. */
  readonly animate: boolean;
  /** Empty when the viewer has nothing to decide, is only watching, or has a command in flight. */
  readonly legal: readonly T["command"][];
  /** Absent when the viewer is not playing. */
  readonly onCommand?: (command: T["command"]) => void;
  /** The server gives the viewer's answers in others' turns, unless they are quicker. */
  readonly isAutoAnswering?: boolean;
  /** One of the game's own help levels, if it has any. */
  readonly help?: string;
  readonly notebook?: NotebookMarks;
  /** The whole events, once the game is over and its secrets may be turned up. */
  readonly revealed?: readonly T["event"][];
  /** A spectator has just turned the hands up, so they should be brought into sight. */
  readonly areHandsUp?: boolean;
  /** Large type for a television: no hand, no tabs, nothing to touch. */
  readonly tv?: boolean;
  /** No seat will ever show a clock, so none needs room for one. */
  readonly isUntimed?: boolean;
  /** Players who share a device are all looking on, so not even a spectator's notebook is shown. */
  readonly isCurtained?: boolean;
  /** What the site adds to the table's layout. */
  readonly slots: SceneSlots;
}

export interface SceneSlots {
  /** Beside the scene's own panel on a wide screen, and behind tabs on a phone: the log, the chat. */
  readonly panels: readonly SidePanel[];
  /** Under the prompt: a spectator's or a replay's controls. On a television, beside it. */
  readonly controls?: ReactNode;
  /** On the end screen: rematch, replay, home. */
  readonly endActions?: ReactNode;
}

export interface SidePanel {
  readonly id: string;
  readonly title: string;
  readonly content: ReactNode;
  /** How many things in it have not been seen yet. */
  readonly unread?: number;
  /** It is shown first, where one tab is always shown. */
  readonly startsOpen?: boolean;
}

/** The sentence for `events[index]`, or `null` if it is not worth a line. Reads no later event. */
export type Narrator<T extends GameTypes = GameTypes> = (
  moment: Omit<Moment<T>, "at">,
  index: number,
) => string | null;

/** How the site offers `table.autoAnswer`, in a game whose players answer in others' turns. */
export interface AutoAnswer {
  /** `why` is said at a slow table. */
  readonly words: Readonly<Record<Locale, Readonly<Record<"name" | "about" | "why", string>>>>;
  /** The key under which a browser remembers the choice. */
  readonly preference: string;
}

/** All that shows a game's table, live or in a replay. */
export interface GameUi<T extends GameTypes = GameTypes> {
  readonly rules: Rules<T>;
  readonly Scene: ComponentType<SceneProps<T>>;
  /** The illustrated rules, for the drawer. */
  readonly Rulebook: ComponentType;
  /** The player's own settings for this game, for the table's menu. */
  readonly Preferences?: ComponentType;
  readonly autoAnswer?: AutoAnswer;
  /** Gives the sentences for the log, the move list and screen readers, in the page's language. */
  useNarrator(): Narrator<T>;
  /** How long an event takes to be seen happening, in milliseconds. */
  duration(event: T["event"], before: State<T>): number;
  sound(event: T["event"], before: State<T>): Sound | undefined;
  /** Whether a turn begins with this event, for stepping turn by turn. */
  startsTurn(event: T["event"], before: State<T>): boolean;
  loadGallery(): Promise<GameGallery<T>>;
}

/** A small picture of a game's public position, for the lists. */
export interface GlanceProps<Position = object> {
  readonly position: Position;
  readonly turn: Seat;
}
