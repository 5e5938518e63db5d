export { localGameAddress, localReplayAddress, PLAY_ON_ADDRESS } from "./addresses";
export { forgetHandedOver, handedOver, handOver } from "./hand-over";
export { LocalTable } from "./local-table";
export type { Fault, LocalAnswer, LocalRequest, LocalStatus, Running } from "./protocol";
export { planOf, rematchOf, type Opening, type Plan, type PlayOn } from "./plan";
export { readStored, recordOf, savedIn } from "./saved-game";
export type { Marks, StoredGame, Summary, Unreadable } from "./saved-game";
export { GameStore, gameStore, newGameId, type Saves } from "./store";
