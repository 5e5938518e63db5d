import type { Cluedo, Help } from "@parlour/cluedo";
import type { Moment } from "@parlour/ui";
import type { ReactNode } from "react";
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
