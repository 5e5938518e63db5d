export { openStore } from "@parlour/store";
export { serve, type ServeOptions, type Server } from "./serve";
