import { cluedoRules, type Cluedo } from "@parlour/cluedo";
import type { GameUi } from "../scene";
import { Prompt } from "../table/Prompt";
import { TableLayout } from "../table/TableLayout";

const cluedoUi: GameUi<Cluedo> = {
  rules: cluedoRules,
  Scene: ({ states, at, slots, tv }) => (
    <TableLayout stage={null} prompt={<Prompt>{states[at]?.value}</Prompt>} slots={slots} tv={tv} />
  ),
  Rulebook: () => null,
  useNarrator: () => (moment, index) => moment.events[index]?.type ?? null,
  duration: () => 0,
  sound: () => undefined,
  landmark: () => undefined,
  startsTurn: () => false,
};

export default cluedoUi;
