import { createElement, type ReactElement } from "react";
import { INK } from "./palette";

/*
 * The parts that every picture is made of. There are no ids, so a page can hold any number of
 * copies, and most drawings are constants, which React skips when it renders again.
 */

export type Drawing = ReactElement;

export function shape(colour: string, d: string, opacity?: number): Drawing {
  return <path fill={colour} d={d} fillOpacity={opacity} />;
}

export function line(colour: string, width: number, d: string, opacity?: number): Drawing {
  const stroke = { stroke: colour, strokeWidth: width, strokeOpacity: opacity };
  return <path fill="none" strokeLinecap="round" d={d} {...stroke} />;
}

/** A line with square-cut dashes: one path makes a row of books, keys or tiles. */
export function dashes(colour: string, width: number, pattern: string, d: string): Drawing {
  return <path fill="none" stroke={colour} strokeWidth={width} strokeDasharray={pattern} d={d} />;
}

export function box(
  colour: string,
  x: number,
  y: number,
  w: number,
  h: number,
  r?: number,
): Drawing {
  return <rect fill={colour} x={x} y={y} width={w} height={h} rx={r} />;
}

export function disc(colour: string, x: number, y: number, rx: number, ry = rx): Drawing {
  return <ellipse fill={colour} cx={x} cy={y} rx={rx} ry={ry} />;
}

/** The path of a circle. */
export function circle(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

export function group(...parts: Drawing[]): Drawing {
  return createElement("g", null, ...parts);
}

export function faint(opacity: number, ...parts: Drawing[]): Drawing {
  return createElement("g", { opacity }, ...parts);
}

export function edged(colour: string, width: number, ...parts: Drawing[]): Drawing {
  return createElement("g", { stroke: colour, strokeWidth: width }, ...parts);
}

/** Where a drawing's origin goes, how far it is turned clockwise, and its scale. */
type Placing = readonly [x: number, y: number, degrees?: number, scale?: number];

export function at([x, y, degrees = 0, scale = 1]: Placing, ...parts: Drawing[]): Drawing {
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`;
  return createElement("g", { transform }, ...parts);
}

/** The parts and their reflection in x = 0. */
export function mirrored(...parts: Drawing[]): Drawing {
  return group(...parts, createElement("g", { transform: "scale(-1 1)" }, ...parts));
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Copies of the parts, turned evenly about the origin. */
export function radial(count: number, ...parts: Drawing[]): Drawing {
  return group(...times(count, (index) => at([0, 0, (360 / count) * index], ...parts)));
}

/** The path of a sunburst about the origin. */
export function rays(count: number, length: number): string {
  const tip = (step: number): string => {
    const angle = (step * Math.PI) / count;
    return `${(length * Math.sin(angle)).toFixed(1)} ${(-length * Math.cos(angle)).toFixed(1)}`;
  };
  return times(count, (ray) => `M0 0L${tip(2 * ray - 0.5)} ${tip(2 * ray + 0.5)}z`).join("");
}

/** A path's reflection in x = 0. The path must have no arcs. */
function reflect(d: string): string {
  return d.replace(/([a-z])([^a-z]*)/gi, (_, command: string, rest: string) => {
    const isX = (index: number): boolean =>
      !/v/i.test(command) && (/h/i.test(command) || index % 2 === 0);
    const numbers = rest.match(/-?\d*\.?\d+/g) ?? [];
    return (
      command + numbers.map((number, index) => (isX(index) ? -Number(number) : number)).join(" ")
    );
  });
}

/** A symmetrical shape from its right half. It is one path, since two would show a seam. */
export function whole(colour: string, half: string): Drawing {
  return shape(colour, half + reflect(half));
}

/** A symmetrical shape lit from the left, as everything in the house is. */
export function lit(colour: string, half: string, shade = 0.16): Drawing {
  return group(whole(colour, half), shape(INK, half, shade));
}

/** A string of beads along a path. */
export function beads(colour: string, size: number, gap: number, d: string): Drawing {
  const stroke = { stroke: colour, strokeWidth: size, strokeDasharray: `0 ${size + gap}` };
  return <path fill="none" strokeLinecap="round" d={d} {...stroke} />;
}
