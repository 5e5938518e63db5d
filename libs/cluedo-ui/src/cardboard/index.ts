export { Cardboard } from "./Cardboard";
export { useText as useCardboardText } from "./messages";
