export * from "./brand";
export * from "./frames";
export * from "./markup";
export * from "./palette";
export * from "./pen";
export * from "./Picture";
