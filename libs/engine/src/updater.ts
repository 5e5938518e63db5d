import { assign, type ActionFunction } from "xstate";
import type { GameTypes } from "./game";

type Update<T extends GameTypes> = ActionFunction<
  T["context"],
  T["event"],
  T["event"],
  undefined,
  never,
  never,
  never,
  never,
  never
>;

type Updater<T extends GameTypes> = <Type extends T["event"]["type"]>(
  type: Type,
  update: (
    context: T["context"],
    event: Extract<T["event"], { type: Type }>,
  ) => Partial<T["context"]>,
) => Update<T>;

/** Makes a chart's named actions out of pure functions that each take one type of event. */
export function updater<T extends GameTypes>(): Updater<T> {
  return (type, update) =>
    assign<T["context"], T["event"], undefined, T["event"], never>(({ context, event }) => {
      if (event.type !== type) throw new Error(`An action for "${type}" got "${event.type}"`);
      return update(context, event as Parameters<typeof update>[1]);
    });
}
