export { Scenario } from "./scenario";
export { randomBot, sightOf } from "./sights";
