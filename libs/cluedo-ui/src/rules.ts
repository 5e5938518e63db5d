// Apart, so that loading it brings none of the game's bots or schemas.
export { cluedoRules as default } from "@parlour/cluedo";
