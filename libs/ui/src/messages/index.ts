import { catalogue } from "../language/catalogue";
import { en } from "./en";
import { ru } from "./ru";

/** The words that all games and both sites share. */
export const useKitText = catalogue({ en, ru });
