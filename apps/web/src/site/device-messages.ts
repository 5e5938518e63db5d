import { catalogue } from "@parlour/ui";

export const useDeviceText = catalogue({
  en: {
    about: "Open this link there. Your name, seats and notebooks will be on both devices.",
    link: "Your private link",
    warning: "Keep it to yourself: whoever opens it plays as you.",
    lasts: "It works once, and expires in {time}",
    used: {
      title: "The link has been used",
      about: "Your games are now on the other device too. You can play on either.",
    },
    void: {
      title: "This link no longer works",
      about: "A link lasts for 15 minutes, or until you make another.",
    },
    renew: "Make a new link",
    moving: "Bringing your games over…",
    moved: "It worked. You now play here as {name}.",
    already: "You already play here as {name}. The link still works for another device.",
    replace: "Switch player on this device?",
    replaceAbout:
      "You play here as {name}. After the switch to {next}, this device will no longer reach that player’s seats and games.",
    confirm: "Switch player",
    keep: "Stay as I am",
    failed: "That link did not work",
    askAgain: "On your other device, open the menu and choose “Play on another device” again.",
    youAre: "You play here as {name}.",
    toTable: "Go to the table",
    retry: "Try again",
  } as const,
  ru: {
    about: "Откройте на нём эту ссылку. Ваше имя, места и блокноты будут на обоих устройствах.",
    link: "Ваша личная ссылка",
    warning: "Никому её не показывайте: кто откроет, тот и будет играть за вас.",
    lasts: "Сработает один раз. Осталось {time}",
    used: {
      title: "Ссылка сработала",
      about: "Теперь ваши партии есть и на другом устройстве. Играть можно с любого.",
    },
    void: {
      title: "Ссылка больше не действует",
      about: "Она работает 15 минут или пока вы не создадите новую.",
    },
    renew: "Создать новую ссылку",
    moving: "Переносим ваши партии…",
    moved: "Готово. Теперь вы играете здесь как {name}.",
    already: "Вы и так играете здесь как {name}. Ссылку ещё можно открыть на другом устройстве.",
    replace: "Сменить игрока на этом устройстве?",
    replaceAbout:
      "Сейчас вы играете здесь как {name}, а будете — как {next}. Вернуться к прежним партиям отсюда будет нельзя.",
    confirm: "Сменить игрока",
    keep: "Оставить как есть",
    failed: "Ссылка не сработала",
    askAgain: "На прежнем устройстве снова выберите в меню «Играть с другого устройства».",
    youAre: "Здесь вы играете как {name}.",
    toTable: "Перейти к столу",
    retry: "Попробовать ещё раз",
  },
});
