import { catalogue, type Translation } from "@parlour/ui";

export const en = {
  lead: "This site has no accounts, advertising or trackers. Here is all that it stores.",
  kept: "Old games and guests are kept until the operator deletes them.",
  pruned:
    "A table is deleted {days, plural, one {# day} other {# days}} after it is over. So is a guest who has no table, result or key left, and has stayed away as long.",
  guest: {
    title: "You as a guest",
    about:
      "Your name, the time of your last visit, and a hash of your key to keep. For each of your devices: a hash of its cookie, its kind of browser and system, and its first and last use. They are kept until you erase yourself, or are deleted as an old guest.",
  },
  tables: {
    title: "Tables",
    about:
      "Every move, name and chat line, with who wrote each line, until the table is deleted. Anyone with a table’s link can read its names and chat, and replay the game once it is over.",
  },
  results: {
    title: "Results and ratings",
    about:
      "Your place in each game and your ratings, for good, with no name beside them. Those who have played you see your present name in their results. Others see your rating only if you join the leaderboard.",
  },
  notebook: {
    title: "Your notebook and guesses",
    about:
      "Your marks, until the table is deleted or you erase yourself. Other players never see them. A guess that you seal as a spectator is kept as long. If it is right, the game’s ending shows your present name.",
  },
  notifications: {
    title: "Notifications",
    about:
      "If you turn them on: this browser’s address at its push service, its keys and its language, until you turn them off or erase yourself, or the address expires. That service, run by Google, Mozilla, Apple or Microsoft, sees when you get a notification, but cannot read it.",
  },
  addresses: {
    title: "Network addresses",
    about:
      "The address of your last visit, for at most 30 days. The address that opened a table, until a day after that table is over. Your address while you look for players.",
  },
  reports: {
    title: "Reports and bans",
    about:
      "Which line or name was reported, when and by which guest, until the operator has dealt with it or the table is deleted. A ban on a guest or an address, until it ends or is lifted.",
  },
  cookie: {
    title: "The cookie",
    about:
      "It holds a random key by which the server knows you. It is set when you become a guest, and lasts 400 days from your last visit.",
  },
  browser: {
    title: "In this browser",
    about:
      "Your language and settings, the hints that you have seen, whom you have muted, your daily cases and streak, how far you have followed each game and its chat, and lines and notebook marks that are not sent yet. Also your marks as a spectator, the games played on this device and the notebook for a cardboard table, with the names that you gave them, which are never sent.",
  },
  choices: {
    title: "What you can do",
    about:
      "Your page, in the menu under your name on the home page, lets you download your data, or erase yourself. The operator’s backups and logs may keep copies for longer.",
  },
  erase: {
    title: "Erase yourself from this site?",
    verb: "Erase me",
    final: "This cannot be undone. It holds for all your devices.",
    goes: {
      title: "What goes",
      about:
        "Your name, your chat lines, your notebooks and guesses, your notifications, your key, your ratings and your list of games. You give up your seats, and bots finish the games that others still play. This browser forgets your daily cases and your settings, except the language.",
    },
    stays: {
      title: "What stays",
      about:
        "The moves and results of your games, so that the other players keep their replays and ratings. Your names and lines there become “[removed]”. Files that someone has already saved do not change. Games played on this device stay in this browser, until you delete them on the home page.",
    },
    done: "You have been erased. This site no longer knows you.",
  },
} as const;

export const ru: Translation<typeof en> = {
  lead: "На этом сайте нет учётных записей, рекламы и слежки. Вот всё, что он хранит.",
  kept: "Старые партии и гости хранятся, пока их не удалит администратор.",
  pruned:
    "Стол удаляется через {days, plural, one {# день} few {# дня} other {# дней}} после конца партии. Удаляется и гость, у которого не осталось ни столов, ни результатов, ни ключа и который столько же не заходил.",
  guest: {
    title: "Вы как гость",
    about:
      "Ваше имя, время последнего визита и хеш вашего ключа. Для каждого устройства — хеш его куки, названия браузера и системы, время первого и последнего входа. Они хранятся, пока вы сами не удалите свои данные или их не удалят за давностью.",
  },
  tables: {
    title: "Столы",
    about:
      "Все ходы, имена и сообщения вместе с их авторами — пока стол не удалён. Любой, у кого есть ссылка на стол, видит имена и чат, а после партии — и её запись.",
  },
  results: {
    title: "Результаты и рейтинг",
    about:
      "Ваше место в каждой партии и рейтинг — бессрочно, без имени. Те, кто с вами играл, видят в своих результатах ваше нынешнее имя. Ваш рейтинг виден другим, только если вы участвуете в таблице лидеров.",
  },
  notebook: {
    title: "Ваш блокнот и догадки",
    about:
      "Ваши пометки — пока не удалён стол или ваши данные. Другие игроки их не видят. Столько же хранится догадка, которую вы запечатали как зритель. Если она верна, в итогах партии видно ваше нынешнее имя.",
  },
  notifications: {
    title: "Уведомления",
    about:
      "Если вы их включили: адрес этого браузера в его службе уведомлений, его ключи и язык — пока вы их не выключите, не удалите свои данные или адрес не устареет. Эта служба (Google, Mozilla, Apple или Microsoft) видит, когда вам приходит уведомление, но прочесть его не может.",
  },
  addresses: {
    title: "Сетевые адреса",
    about:
      "Адрес вашего последнего визита — не дольше 30 дней. Адрес, с которого создали стол, — ещё сутки после конца партии. Ваш адрес — пока вы ищете соперников.",
  },
  reports: {
    title: "Жалобы и блокировки",
    about:
      "Кто, когда и на какое сообщение или имя пожаловался — пока жалобу не рассмотрят или стол не удалят. Блокировка гостя или адреса — пока она не истечёт или её не снимут.",
  },
  cookie: {
    title: "Куки",
    about:
      "В них лежит случайный ключ, по которому сервер вас узнаёт. Они появляются, когда вы становитесь гостем, и хранятся 400 дней с последнего визита.",
  },
  browser: {
    title: "В этом браузере",
    about:
      "Язык и настройки, прочитанные подсказки, кого вы заглушили, ваши дела дня и серия, где остановились в каждой партии и в её чате, ещё не отправленные сообщения и пометки блокнота. А также ваши пометки зрителя, партии на этом устройстве и блокнот для настольной игры с именами игроков: они никуда не отправляются.",
  },
  choices: {
    title: "Что вы можете сделать",
    about:
      "Скачать или удалить свои данные можно на вашей странице: она в меню под вашим именем на главной. В резервных копиях и журналах администратора они могут храниться дольше.",
  },
  erase: {
    title: "Удалить ваши данные с сайта?",
    verb: "Удалить",
    final: "Отменить это нельзя. Данные исчезнут на всех ваших устройствах.",
    goes: {
      title: "Что исчезнет",
      about:
        "Ваше имя, сообщения, блокноты, догадки, уведомления, ключ, рейтинг и список партий. Вы покинете все столы, а там, где ещё играют, за вас доиграет бот. Этот браузер забудет ваши дела дня и настройки, кроме языка.",
    },
    stays: {
      title: "Что останется",
      about:
        "Ходы и результаты ваших партий, чтобы у других игроков сохранились записи и рейтинг. Вместо вашего имени и сообщений там будет «[удалено]». Файлы, которые кто-то уже скачал, не изменятся. Партии на этом устройстве останутся в браузере: их можно удалить на главной.",
    },
    done: "Ваши данные удалены. Сайт вас больше не знает.",
  },
};

export const usePrivacyText = catalogue({ en, ru });
