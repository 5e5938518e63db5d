import { Switch, usePreference, type AutoAnswer, type Locale } from "@parlour/ui";
import type { ReactNode } from "react";
import { useText } from "./messages";

export function useAutoEnd(): [boolean, (isOn: boolean) => void] {
  return usePreference("cluedo.autoEnd", false);
}

export function Preferences(): ReactNode {
  const t = useText();
  const [isOn, setOn] = useAutoEnd();
  return (
    <Switch
      label={t("preference.autoEnd")}
      description={t("preference.autoEndAbout")}
      checked={isOn}
      onChange={setOn}
    />
  );
}

function answerWords(locale: Locale): AutoAnswer["words"][Locale] {
  const t = useText.in(locale);
  return {
    name: t("preference.autoRefute"),
    about: t("preference.autoRefuteAbout"),
    why: t("preference.autoRefuteWhy"),
  };
}

export const autoAnswer: AutoAnswer = {
  words: { en: answerWords("en"), ru: answerWords("ru") },
  preference: "cluedo.autoRefute",
};
