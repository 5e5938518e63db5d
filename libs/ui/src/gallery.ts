import type { GameTypes } from "@parlour/engine";
import type { ComponentType } from "react";
import type { Asker } from "./browser/replies";
import type { Moment, NotebookMarks } from "./scene";

/** A guess as far as it has been put together. */
export interface GuessDraft {
  readonly guess: object;
  readonly isWhole: boolean;
}

export interface GuessProps<T extends GameTypes = GameTypes> {
  readonly moment: Moment<T>;
  readonly guess: object;
}

export interface GuessPickerProps<T extends GameTypes = GameTypes> extends GuessProps<T> {
  readonly help: string;
  readonly marks: NotebookMarks["marks"];
  readonly onChange: (draft: GuessDraft) => void;
}

/** What a game has for its spectators alone. */
export interface GameGallery<T extends GameTypes = GameTypes> {
  readonly guessing?: {
    readonly Picker: ComponentType<GuessPickerProps<T>>;
    /** Draws a whole guess. */
    readonly Guess: ComponentType<GuessProps<T>>;
  };
  /** Is asked with a state's `value` and `context`, and answers with each seat's chance of winning. */
  readonly chances?: Asker;
}
