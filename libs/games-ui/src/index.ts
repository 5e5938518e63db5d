export { HelpPicker } from "./HelpPicker";
export { GAME_IDS, Glance, Lid, MANIFESTS, useGameWords } from "./manifests";
export { loadGameUi, useGameUi } from "./loading";
