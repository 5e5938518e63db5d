export { httpClient, newGuest, socketClient, type Api, type TestGuest } from "./clients";
export { openProxy } from "./proxy";
