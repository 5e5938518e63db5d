import type { GameTypes, Rules, Seat } from "@parlour/engine";
import type { ComponentType } from "react";
import type { PictureProps } from "./art/Picture";
import type { Locale } from "./language/locale";
import type { GameReplay } from "./replay";
import type { GameUi, GlanceProps } from "./scene";

/** A choice in the waiting room. */
interface Described {
  readonly name: string;
  readonly about: string;
}

/** What the sites say of a game before it is played, in one language. */
export interface GameWords<Option extends PropertyKey = string> {
  readonly title: string;
  /** A line or two for its box. */
  readonly pitch: string;
  /** By the number of seats: how the rules differ at a table of that size. */
  readonly atSize?: Readonly<Record<number, string>>;
  readonly options: Readonly<Record<Option, Described>>;
  /** The roles that players pick from, in turn order, if it has any. */
  readonly roles?: { readonly label: string; readonly names: Readonly<Record<string, string>> };
  /** How much a table may help its players, from least to most, if it offers any help. */
  readonly help?: { readonly label: string; readonly levels: Readonly<Record<string, Described>> };
}

export interface FaceProps {
  readonly seat: Seat;
  readonly role?: string;
  readonly className: string;
}

/**
 * All that the sites know of one game. Every page carries every manifest, so whatever is heavy
 * lies behind a `load` function or a lazy component.
 */
export interface GameManifest<
  T extends GameTypes = GameTypes,
  Position = object,
  Review = unknown,
> {
  readonly words: Readonly<Record<Locale, GameWords<keyof T["options"]>>>;
  readonly seats: { readonly min: number; readonly max: number };
  /** How many sit at a table that is made in one click. */
  readonly usualSeats: number;
  /** The terms of a table whose host has chosen none. */
  readonly defaults: {
    readonly options: Readonly<Record<string, boolean>>;
    readonly help?: string;
  };
  /** Its scene keeps a player's own marks on the server: see `SceneProps.notebook`. */
  readonly hasNotebook?: boolean;
  /** Its spectators can guess, so its end screen asks who was right. */
  readonly hasGuesses?: boolean;
  /** The picture on its box. It is 4:3, and its bottom quarter is left dark for a title. */
  readonly Lid: ComponentType<PictureProps>;
  /** A square portrait of a seat or a role, for the waiting room. */
  readonly Face: ComponentType<FaceProps>;
  /** A small picture of a position. It fills its parent, which must have a size. */
  readonly Glance: ComponentType<GlanceProps<Position>>;
  /** The chart and the rules, without the bots or the schemas. */
  loadRules(): Promise<Rules<T>>;
  loadUi(): Promise<GameUi<T>>;
  loadReplay(): Promise<GameReplay<T, Review>>;
}

/** Checks a manifest against its game's types and forgets them: a site hands it only its own events. */
export function defineManifest<T extends GameTypes, Position, Review>(
  manifest: GameManifest<T, Position, Review>,
): GameManifest {
  return manifest as unknown as GameManifest;
}
