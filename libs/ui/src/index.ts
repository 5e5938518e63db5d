export type * from "./scene";
