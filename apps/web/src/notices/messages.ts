import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  label: "Notify me when I am awaited",
  off: "Your move, a clock running out, or a rematch.",
  pending: "Turning on…",
  push: "It works even when this site is closed.",
  tabOnly:
    "Only while the table is open in a tab. To get them with it closed, turn on push messages in your browser’s settings, or use another browser.",
  cannot: "Notifications cannot reach you here",
  insecure: "Browsers allow them only over HTTPS. Ask whoever runs this server to set that up.",
  homeScreen:
    "On an iPhone or iPad, tap Share, then Add to Home Screen. Open Parlour from there, and turn them on.",
  unsupported: "Open this site in an ordinary window of Chrome, Firefox, Safari or Edge.",
  blocked: "This browser has blocked them. Allow them in the site’s settings, by the address bar.",
  slow: "No need to wait here",
  turn: { title: "Your move", body: "The {game} table is waiting for you." },
  warning: { title: "Your time is nearly up", body: "A bot is about to move for you in {game}." },
  rematch: { title: "A rematch is offered", body: "Will you play {game} again?" },
} as const;

export const ru: Translation<typeof en> = {
  label: "Уведомлять о моём ходе",
  off: "А также о реванше и о том, что время на исходе.",
  pending: "Включаем…",
  push: "Уведомления придут, даже если сайт закрыт.",
  tabOnly:
    "Только пока стол открыт во вкладке. Чтобы они приходили всегда, включите push-уведомления в настройках браузера или смените браузер.",
  cannot: "Уведомления здесь не работают",
  insecure: "Браузеры разрешают их только по HTTPS. Попросите владельца сервера его настроить.",
  homeScreen:
    "На iPhone или iPad нажмите «Поделиться», затем «На экран „Домой“». Откройте Parlour оттуда и включите их.",
  unsupported: "Откройте сайт в обычном окне Chrome, Firefox, Safari или Edge.",
  blocked: "Браузер их запретил. Разрешите их в настройках сайта — рядом с адресной строкой.",
  slow: "Ждать здесь не обязательно",
  turn: { title: "Ваш ход", body: "Вас ждут за столом в игре «{game}»." },
  warning: { title: "Время почти вышло", body: "Скоро в игре «{game}» за вас сходит бот." },
  rematch: { title: "Вам предлагают реванш", body: "Сыграете в «{game}» ещё раз?" },
};

export const useNoticeText = catalogue({ en, ru });
