export { Glance, loadGameUi, useGameUi } from "./games";
