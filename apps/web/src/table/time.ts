export { useServerTime } from "@parlour/client";
