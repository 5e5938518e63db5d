export { CardPicture } from "./CardPicture";
export { CluedoBox } from "./CluedoBox";
export { CluedoCardBack } from "./CluedoCardBack";
export { Envelope } from "./Envelope";
export { Portrait } from "./Portrait";
