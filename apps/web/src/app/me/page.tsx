export { MePage as default } from "../../me/MePage";
