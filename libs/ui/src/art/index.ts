export * from "./backdrop";
export * from "./cardBack";
export * from "./house/lid";
export { Logo } from "./house/Logo";
export { Ornament } from "./house/Ornament";
export * from "./markup";
export * from "./palette";
export * from "./pen";
export * from "./Picture";
