import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  title: "Play on from here",
  short: "Play on",
  play: "Take the seat",
  from: "Finish this game against bots, from turn {turn, number}. It is kept on this device.",
  fromDeal: "Play this game against bots, from the deal. It is kept on this device.",
  fromLast: "The game is over here, so you start from its last decision, in turn {turn, number}.",
  seat: "Your seat",
  level: "The bots",
  cards: {
    label: "The cards that this seat has not seen",
    "dealt-again": {
      name: "Dealt again",
      about: "They fit all that the seat has seen, so knowing the ending is no help.",
    },
    same: {
      name: "Same cards",
      about: "Every card stays where it is. What is still to be drawn or rolled is left to chance.",
    },
  },
  branched: {
    "dealt-again": "{name} played on from event {at, number}, with the unseen cards dealt again.",
    same: "{name} played on from event {at, number}, with the same cards.",
    show: "Go there",
  },
} as const;

export const ru: Translation<typeof en> = {
  title: "Доиграть с этого места",
  short: "Доиграть",
  play: "Сесть за стол",
  from: "Доиграйте партию против ботов с хода {turn, number}. Она сохранится на этом устройстве.",
  fromDeal: "Сыграйте эту партию против ботов с самой раздачи. Она сохранится на этом устройстве.",
  fromLast:
    "Здесь партия уже окончена, поэтому вы начнёте с последнего решения — на ходу {turn, number}.",
  seat: "Ваше место",
  level: "Боты",
  cards: {
    label: "Карты, которых этот игрок не видел",
    "dealt-again": {
      name: "Пересдать",
      about: "Новый расклад сходится со всем, что игрок видел, так что знание финала не поможет.",
    },
    same: {
      name: "Те же карты",
      about: "Все карты остаются на местах. Что выпадет дальше, решит случай.",
    },
  },
  branched: {
    "dealt-again": "С события {at, number} {name} играет заново, скрытые карты пересданы.",
    same: "С события {at, number} {name} играет заново с теми же картами.",
    show: "Перейти",
  },
};

export const usePlayOnText = catalogue({ en, ru });
