import { CLUEDO_DEFAULTS, SUSPECTS, type Cluedo, type CluedoPosition } from "@parlour/cluedo";
import { defineManifest, lazyPart, loadPart, type FaceProps, type Translation } from "@parlour/ui";
import { type ReactNode } from "react";
import { CluedoBox } from "./art/CluedoBox";
import { Portrait } from "./art/Portrait";
import type { DetailedReview } from "./replay/detailed-review";

const en = {
  title: "Cluedo",
  pitch: "A murder at the mansion. Work out who did it, where and with what.",
  atSize: {
    2: "With two players, four spare cards lie face down beside the board, and there are no clue cards.",
  },
  options: {
    clueCards: {
      name: "Clue cards",
      about: "Roll the magnifying glass to draw a clue that everyone sees.",
    },
    stayToSuggest: {
      name: "Stay and suggest",
      about: "Suggest again in the same room without leaving it first.",
    },
  },
  roles: {
    label: "Your suspect",
    names: {
      scarlett: "Miss Scarlett",
      mustard: "Colonel Mustard",
      white: "Mrs White",
      green: "Reverend Green",
      peacock: "Mrs Peacock",
      plum: "Professor Plum",
    },
  },
  help: {
    label: "Help from the notebook",
    levels: {
      none: { name: "None", about: "The notebook has your hand and your own marks." },
      facts: {
        name: "Facts",
        about: "The notebook records what you were shown, who passed and who showed a card.",
      },
      deductions: {
        name: "Deductions",
        about: "The notebook fills in everything that follows for certain.",
      },
      odds: { name: "Odds", about: "The notebook also gives the exact chance of each card." },
    },
  },
};

const ru: Translation<typeof en> = {
  title: "Клуэдо",
  pitch: "В особняке убийство. Выясните, кто это сделал, где и чем.",
  atSize: { 2: "В игре вдвоём четыре карты лежат в запасе рубашкой вверх, а улик нет." },
  options: {
    clueCards: { name: "Карты улик", about: "Выпала лупа — тяните улику, которую увидят все." },
    stayToSuggest: {
      name: "Версия без выхода из комнаты",
      about: "Новую версию можно выдвинуть, не выходя из комнаты.",
    },
  },
  roles: {
    label: "Ваш персонаж",
    names: {
      scarlett: "Мисс Скарлетт",
      mustard: "Полковник Мастард",
      white: "Миссис Уайт",
      green: "Отец Грин",
      peacock: "Миссис Пикок",
      plum: "Профессор Плам",
    },
  },
  help: {
    label: "Помощь блокнота",
    levels: {
      none: { name: "Нет", about: "В блокноте только ваши карты и ваши пометки." },
      facts: {
        name: "Факты",
        about: "Блокнот помнит, что вам показали, кто спасовал и кто показал карту.",
      },
      deductions: { name: "Выводы", about: "Блокнот сам отмечает всё, что следует наверняка." },
      odds: { name: "Шансы", about: "Блокнот ещё и считает точную вероятность каждой карты." },
    },
  },
};

function Face({ role, className }: FaceProps): ReactNode {
  const suspect = SUSPECTS.find((known) => known === role);
  return suspect && <Portrait suspect={suspect} className={className} />;
}

export const cluedo = defineManifest<Cluedo, CluedoPosition, DetailedReview>({
  words: { en, ru },
  seats: { min: 2, max: 6 },
  usualSeats: 4,
  defaults: { options: CLUEDO_DEFAULTS, help: "facts" },
  hasNotebook: true,
  hasGuesses: true,
  Lid: CluedoBox,
  Face,
  Glance: lazyPart(() => import("./glance")),
  loadRules: async () => (await loadPart("part:cluedo/rules", () => import("./rules"))).default,
  loadUi: async () => (await loadPart("part:cluedo/ui", () => import("./ui"))).default,
  loadReplay: async () => (await import("./replay")).default,
});
