import { catalogue } from "@parlour/ui";
import { en } from "./en";
import { ru } from "./ru";

export const useLocalText = catalogue({ en, ru });
