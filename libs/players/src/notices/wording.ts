// What a notice says. It is made of what any spectator can see.
import { GAMES } from "@parlour/games";
import type { Push } from "@parlour/store";
import { guestSeats, LANGUAGES, PLACEHOLDER, type Language } from "@parlour/table";
import type { Situation } from "./verdict";

/** What the site's service worker is handed. */
export interface Notice {
  readonly kind: Push["kind"];
  readonly title: string;
  readonly body: string;
  readonly language: Language;
  readonly path: string;
}

const en = {
  turn: "Your move",
  answer: "Your answer",
  warning: "Your time is nearly up",
  rematch: "A rematch is offered",
  awaited: "The table is waiting for you.",
  invited: "Will you play again?",
  left: (time: string) => `You have ${time} left.`,
  company: (names: string) => `Playing with ${names}.`,
  asker: (name: string) => `${name} wants to play again.`,
};

const ru: typeof en = {
  turn: "Ваш ход",
  answer: "Ждём вашего ответа",
  warning: "Время почти вышло",
  rematch: "Вам предлагают реванш",
  awaited: "Вас ждут за столом.",
  invited: "Сыграете ещё раз?",
  left: (time) => `У вас ещё ${time}.`,
  company: (names) => `С вами за столом: ${names}.`,
  asker: (name) => `${name} хочет сыграть ещё раз.`,
};

const WORDS = { en, ru };
const LOCALES = { en: "en-GB", ru: "ru" };

/** A push holds under 4 kB, and a name can be heaped with accents. */
const MAX_NAME_BYTES = 400;

const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

/** In the largest unit of which there are two. It errs short, but for the moment that sending takes. */
export function timeInWords(milliseconds: number, language: Language): string {
  const seconds = milliseconds / 1000;
  const count = (size: number): number => Math.floor(seconds / size + 0.1);
  const [unit, size] = UNITS.find(([, each]) => count(each) >= 2) ?? ["second", 1];
  const style = { style: "unit", unit, unitDisplay: "long" } as const;
  return new Intl.NumberFormat(LOCALES[language], style).format(count(size));
}

export function noticeOf(
  { kind, guest, table }: Pick<Push, "kind" | "guest" | "table">,
  { now, state, deadline, offer }: Situation,
  wished: string,
): Notice {
  const language = LANGUAGES.find((each) => each === wished) ?? "en";
  const words = WORDS[language];
  const { rules, play, seating } = state;
  const others = guestSeats((offer ?? state).seating).filter(
    ({ owner, name }) =>
      owner !== guest && name !== PLACEHOLDER && Buffer.byteLength(name) <= MAX_NAME_BYTES,
  );

  function body(): string {
    if (offer) {
      const asker = others.find(({ owner }) => owner === offer.seating.host);
      return asker ? words.asker(asker.name) : words.invited;
    }
    const names = new Intl.ListFormat(LOCALES[language]).format(others.map(({ name }) => name));
    const lead =
      deadline === null ? words.awaited : words.left(timeInWords(deadline - now, language));
    return names === "" ? lead : `${lead} ${words.company(names)}`;
  }

  const isAnswer = kind === "turn" && play && rules.awaited(play) !== rules.onTurn(play);
  const game = GAMES[seating.game];
  const title = `${words[isAnswer ? "answer" : kind]} · ${game.titleIn?.[language] ?? game.title}`;
  return { kind, title, body: body(), language, path: `/t/${table}` };
}
