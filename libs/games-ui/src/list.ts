// One line for each game, under its id.
export { cluedo } from "@parlour/cluedo-ui";
export { nox } from "@parlour/nox-ui";
