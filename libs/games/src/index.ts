export { GAMES } from "./games";
export { GAME_IDS, isGameId, type GameId } from "./ids";
