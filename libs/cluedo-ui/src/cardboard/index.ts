export { Cardboard } from "./Cardboard";
