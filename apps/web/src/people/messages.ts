import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  title: "At this table",
  choose: "Choose someone to mute or report. The host can also remove them.",
  nobody: "Nobody else has sat down or written here yet.",
  muted: "muted",
  mute: { label: "Mute", about: "Hides their lines on this device. They are not told." },
  report: {
    title: "Report to the operator",
    verb: "Report",
    line: "Report the line “{text}”",
    name: "Report the name",
    theName: "The name:",
    earlier: "Earlier lines",
    thanks: "Thank you. Your report has been sent.",
  },
  remove: {
    verb: "Remove for good",
    title: "Remove {name} for good?",
    waiting: "Their seat becomes free.",
    playing: "A bot will play their seat to the end.",
    about:
      "They can still watch, but cannot sit or write at this table or its rematches. This cannot be undone.",
  },
} as const;

export const ru: Translation<typeof en> = {
  title: "За этим столом",
  choose:
    "Выберите, кого заглушить или на кого пожаловаться. Хозяин может и убрать игрока из-за стола.",
  nobody: "Кроме вас, здесь пока никто не садился за стол и не писал в чат.",
  muted: "сообщения скрыты",
  mute: {
    label: "Заглушить",
    about: "Сообщения будут скрыты на этом устройстве. Автор об этом не узнает.",
  },
  report: {
    title: "Жалоба администратору",
    verb: "Пожаловаться",
    line: "Пожаловаться на сообщение «{text}»",
    name: "Пожаловаться на имя",
    theName: "Имя:",
    earlier: "Более ранние сообщения",
    thanks: "Спасибо, жалоба отправлена.",
  },
  remove: {
    verb: "Убрать навсегда",
    title: "Навсегда убрать из-за стола: {name}?",
    waiting: "Место освободится.",
    playing: "Партию на этом месте доиграет бот.",
    about:
      "Игрок сможет смотреть, но не сможет ни сесть, ни писать в чат — ни за этим столом, ни в реваншах. Отменить это нельзя.",
  },
};

export const usePeopleText = catalogue({ en, ru });
