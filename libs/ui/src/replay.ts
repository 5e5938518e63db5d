import type { GameTypes, PointOfView, Seat, State, Timeline } from "@parlour/engine";
import type { ComponentType } from "react";
import type { Locale } from "./language/locale";
import type { Moment, SidePanel } from "./scene";

export interface PanelProps<T extends GameTypes = GameTypes> {
  readonly moment: Moment<T>;
  /** Nothing after this many events may be given away. */
  readonly horizon: number;
  readonly onSeek: (at: number) => void;
}

export interface ReviewProps<T extends GameTypes = GameTypes, Review = unknown> {
  readonly review: Review;
  /** With whole events: a review hides nothing. */
  readonly moment: Moment<T>;
  readonly timeline: Timeline<T>;
  /** The seat whose player is spoken to, if it is known. */
  readonly reader: Seat | null;
  readonly onReader: (seat: Seat) => void;
  /** Moves the table, even if the review covers it. */
  readonly onSeek: (at: number) => void;
  /** Moves the table and brings it into sight, from another point of view if one is given. */
  readonly onShow: (at: number, view?: PointOfView) => void;
}

/** A kind of event that is marked on the scrubber. */
export interface Landmark<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** An SVG path within 7 of the origin. Each has its own, so that colour is only a second sign. */
  readonly shape: string;
  /** A class that fills the shape. */
  readonly colour: string;
  /** One that is still to come would say how the game goes, so it is not marked until reached. */
  readonly isSpoiler?: boolean;
  matches(event: T["event"], before: State<T>): boolean;
}

export interface ReplayWords<T extends GameTypes = GameTypes> {
  readonly phases: Readonly<Record<T["phase"], string>>;
  /** By each landmark's id. */
  readonly landmarks: Readonly<Record<string, string>>;
  /** For each rule of its own that a record can break, the end of a sentence that begins "Event 12:". */
  readonly violations: Readonly<Partial<Record<T["code"], string>>>;
  /** What seeing everything turns up. */
  readonly secrets: string;
  /** What its review will tell. */
  readonly reviewAbout: string;
}

/** What the replay viewer needs of a game, beyond its scene. */
export interface GameReplay<T extends GameTypes = GameTypes, Review = unknown> {
  readonly words: Readonly<Record<Locale, ReplayWords<T>>>;
  /** The most that can be shown from the start without giving the ending away. */
  readonly firstView: PointOfView;
  /** The help level at which its scene is shown. */
  readonly help?: string;
  readonly landmarks: readonly Landmark<T>[];
  /** Its own tabs, beside the move list. */
  usePanels(props: PanelProps<T>): SidePanel[];
  /** A worker whose job (see `exposeJob`) takes the record and gives the review. */
  startReviewer(): Worker;
  readonly Review: ComponentType<ReviewProps<T, Review>>;
}
