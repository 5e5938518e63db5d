import type { Card } from "@parlour/cluedo";
import { useMemo, useState } from "react";

export const NOTEBOOK = "notebook";

/** What lies open beside the board, or over it on a phone. */
export interface Panels {
  readonly open: string | null;
  /** A phone's notebook is turned from its overview to the full grid, perhaps at one card. */
  readonly grid?: { readonly from?: Card | undefined };
  /** The event whose cells are lit, by its place in the game. */
  readonly lit?: number | undefined;
  /** The notebook opened by itself, and will close again. */
  readonly isLent?: boolean;
}

/** What the viewer's decision is made on. */
export type Need = "board" | "notebook" | undefined;

export function following(panels: Panels, need: Need): Panels {
  if (need === "board") return { ...panels, open: null, isLent: false };
  if (need === "notebook") return { open: NOTEBOOK, isLent: panels.open !== NOTEBOOK };
  return panels.isLent ? { ...panels, open: null, isLent: false } : panels;
}

export interface PanelActions {
  readonly open: (id: string | null) => void;
  readonly showGrid: (from?: Card) => void;
  readonly showOverview: () => void;
  /** Lights an event's cells, or puts them out if they are lit. */
  readonly light: (index: number) => void;
  readonly follow: (need: Need) => void;
}

export function usePanels(): [Panels, PanelActions] {
  const [panels, set] = useState<Panels>({ open: null });
  const actions = useMemo<PanelActions>(
    () => ({
      open: (id) => set(({ grid }) => ({ open: id, grid })),
      showGrid: (from) => set(({ isLent }) => ({ open: NOTEBOOK, grid: { from }, isLent })),
      showOverview: () => set(({ isLent }) => ({ open: NOTEBOOK, isLent })),
      light: (index) =>
        set(({ grid, lit }) => ({ open: NOTEBOOK, grid, lit: lit === index ? undefined : index })),
      follow: (need) => set((old) => following(old, need)),
    }),
    [],
  );
  return [panels, actions];
}

/** Opens what a decision needs, once, and leaves the rest to the player. */
export function useNeed(need: Need, { follow }: PanelActions): void {
  const [last, setLast] = useState<Need>();
  if (need === last) return;
  setLast(need);
  follow(need);
}
