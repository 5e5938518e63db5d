import { catalogue } from "../../../language/catalogue";
import { en } from "./en";
import { ru } from "./ru";

export const useRulesText = catalogue({ en, ru });
