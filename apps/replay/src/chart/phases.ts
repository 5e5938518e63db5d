import type { AnyStateMachine } from "xstate";

export interface Phase {
  readonly id: string;
  /** It waits for a player. */
  readonly isDecision: boolean;
  readonly next: readonly string[];
}

/** A chart's states in the order of its source, each with the states that it can lead to. */
export function phasesOf(chart: AnyStateMachine): Phase[] {
  return Object.values(chart.root.states).map(({ key, tags, transitions }) => {
    const targets = [...transitions.values()].flat().map(({ target }) => target?.[0]?.key ?? key);
    return { id: key, isDecision: tags.includes("decision"), next: [...new Set(targets)] };
  });
}

interface Point {
  readonly x: number;
  readonly y: number;
}

const RADII = { x: 94, y: 64 };
/** How far short of a phase's centre an arrow begins and ends. */
const CLEARANCE = 9;

/** A game goes round and round, so its phases stand in a ring, clockwise from the upper left. */
export function onRing(index: number, count: number, outset = 0): Point {
  const angle = 2 * Math.PI * (index / count - 0.25) - (Math.PI * 2) / count;
  return { x: (RADII.x + outset) * Math.cos(angle), y: (RADII.y + outset) * Math.sin(angle) };
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function turned({ x, y }: Point, about: Point, angle: number): Point {
  const [dx, dy, cos, sin] = [x - about.x, y - about.y, Math.cos(angle), Math.sin(angle)];
  return { x: about.x + dx * cos - dy * sin, y: about.y + dx * sin + dy * cos };
}

const text = (...points: Point[]): string =>
  points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");

function head(tip: Point, from: Point): string {
  const barb = towards(tip, from, 5);
  return `M${text(turned(barb, tip, 0.45), tip, turned(barb, tip, -0.45))}`;
}

/** The path of an arrow between two of a ring's places, or from one back to itself. */
export function arrow(from: number, to: number, count: number): string {
  const [start, end] = [onRing(from, count), onRing(to, count)];
  if (from === to) {
    const inward = towards(start, { x: 0, y: 0 }, 34);
    const [out, back] = [turned(inward, start, 0.55), turned(inward, start, -0.55)];
    const tip = towards(start, back, CLEARANCE);
    return `M${text(towards(start, out, CLEARANCE))}C${text(out, back, tip)}${head(tip, back)}`;
  }
  // Longer arrows bow further inwards, to clear the phases between; those going back, more still.
  const apart = Math.min(Math.abs(to - from), count - Math.abs(to - from));
  const pull = (apart === 1 ? 1.06 : 0.62) - (to < from ? 0.4 : 0);
  const bend = { x: (pull * (start.x + end.x)) / 2, y: (pull * (start.y + end.y)) / 2 };
  const tip = towards(end, bend, CLEARANCE);
  return `M${text(towards(start, bend, CLEARANCE))}Q${text(bend, tip)}${head(tip, bend)}`;
}
