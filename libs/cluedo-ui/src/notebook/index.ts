export { reasonText } from "../words/reasons";
export { useWording, type Wording } from "../words/wording";
export { SeatNotebook } from "./SeatNotebook";
