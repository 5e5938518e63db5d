// Apart, so that loading it brings none of the game's bots or schemas.
export { noxRules as default } from "@parlour/nox";
