export { CardChip, CardFace } from "./CardFace";
