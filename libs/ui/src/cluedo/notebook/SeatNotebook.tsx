import type { Cluedo } from "@parlour/cluedo";
import type { Help } from "@parlour/cluedo";
import type { ReactNode } from "react";
import type { Moment } from "../../scene";
import { useWording } from "../words/wording";
import { Notebook } from "./Notebook";
import { useNotes } from "./useNotes";

/** The notebook of a moment's viewer, read over their shoulder. It fills a column of known height. */
export function SeatNotebook({
  moment,
  help,
}: {
  readonly moment: Moment<Cluedo>;
  readonly help: Help;
}): ReactNode {
  return <Notebook words={useWording(moment, null)} notes={useNotes(moment, help)} />;
}
