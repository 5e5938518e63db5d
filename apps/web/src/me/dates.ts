import { useLocale } from "@parlour/ui";

/** Gives a time's day, with its year unless that is this one. */
export function useDayName(): (time: string) => string {
  const locale = useLocale();
  return (time) => {
    const date = new Date(time);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const language = locale === "en" ? "en-GB" : locale;
    return date.toLocaleDateString(language, { day: "numeric", month: "short", year });
  };
}
