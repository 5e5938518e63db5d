export { NoxBox } from "./NoxBox";
export { NoxCardBack } from "./NoxCardBack";
export { Skull } from "./Skull";
