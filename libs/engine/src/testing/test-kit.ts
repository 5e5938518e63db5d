import type { GameTypes, State, Viewer } from "../game";
import type { Random } from "../random";

/**
 * What the tests that every game must pass need to know of one game. A game's library exports it as
 * `testKit` from its `./testing` entry.
 */
export interface TestKit<T extends GameTypes = GameTypes> {
  /** Every well-formed command, with a few that point off the table. */
  readonly commands: readonly T["command"][];
  /** Types of command that would end a random game too soon if played freely. */
  readonly rashCommands?: readonly string[];
  /** What holds after every event, such as that no piece is lost. */
  invariant(context: T["context"]): boolean;
  /**
   * Changes only what the rules keep from a viewer; `null` for a game with no secrets. Write it from
   * the rules and not from the redaction, which it tests. An illegal result is tried again.
   */
  readonly twin:
    ((events: readonly T["event"][], viewer: Viewer, random: Random) => T["event"][]) | null;
  /** For the search that must reach every phase of the chart. */
  readonly search: {
    readonly options: T["options"];
    /** The sizes of table that reach every phase between them, if the smallest does not. */
    readonly seats?: readonly number[];
    /** Phases that the chart must have. */
    readonly phases: readonly T["phase"][];
    /** What tells two states of one phase apart. Without it the search would meet every game. */
    key(state: State<T>): unknown;
  };
}
