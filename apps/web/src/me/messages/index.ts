import { catalogue } from "@parlour/ui";
import { en } from "./en";
import { ru } from "./ru";

export const useMeText = catalogue({ en, ru });
