export { LocalPage as default } from "../../local/LocalPage";
