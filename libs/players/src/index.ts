export { pushesAfter } from "./notices/causes";
export { pushContact } from "./notices/push-service";
export { startNotices } from "./notices/sender";
export { MAX_BROWSERS, Subscriptions } from "./notices/subscriptions";
export { LANGUAGES } from "./notices/wording";
