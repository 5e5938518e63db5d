export { httpClient, newGuest, socketClient, type Api, type TestGuest } from "./clients";
