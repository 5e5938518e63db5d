import type { GameTypes, PointOfView, Timeline } from "@parlour/engine";
import type { Landmark, Moment, SidePanel } from "@parlour/ui";
import type { ComponentType } from "react";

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
  /** Moves the table, even if the review covers it. */
  readonly onSeek: (at: number) => void;
  /** Moves the table and brings it into sight, from another point of view if one is given. */
  readonly onShow: (at: number, view?: PointOfView) => void;
}

/** What the viewer needs of a game, beyond its scene. */
export interface GameReplay<T extends GameTypes = GameTypes, Review = unknown> {
  /** The most that can be shown from the start without giving the ending away. */
  readonly firstView: PointOfView;
  /** The kinds of mark that its scrubber can have. */
  readonly landmarks: readonly Landmark[];
  useWords(): {
    readonly phase: (phase: T["phase"]) => string;
    /** What seeing everything turns up. */
    readonly secrets: string;
    /** What its review will tell. */
    readonly reviewAbout: string;
  };
  /** Its own tabs, beside the move list. */
  usePanels(props: PanelProps<T>): SidePanel[];
  /** A worker that takes the record, and gives the review. */
  startReviewer(): Worker;
  readonly Review: ComponentType<ReviewProps<T, Review>>;
}
