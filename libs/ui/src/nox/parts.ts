export { CardFace } from "./CardFace";
