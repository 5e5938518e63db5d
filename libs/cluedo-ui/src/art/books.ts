import { BAIZE, BRASS, CRIMSON, dashes, group, PARCHMENT, type Drawing } from "@parlour/ui/art";

/** A row of spines standing on the x axis. Dashes of unlike periods make it look unplanned. */
export function books(length: number, height: number): Drawing {
  const spines = (colour: string, tall: number, pattern: string): Drawing =>
    dashes(colour, height * tall, pattern, `M0 ${(-height * tall) / 2}h${length}`);
  return group(
    spines(BAIZE, 0.8, "4.5 .5"),
    spines("#3d5878", 0.9, "0 5 4.5 15.5"),
    spines(CRIMSON, 1, "4.5 10.5 4.5 15.5"),
    spines(PARCHMENT, 0.85, "0 10 4.5 30.5"),
    dashes(BRASS, 1, "2.5 2.5", `M1 ${-height * 0.6}h${length - 1}`),
  );
}
