export { Scenario } from "./scenario";
export { randomBot, sightOf } from "./sights";
export type { TestKit } from "./test-kit";
