import type { Translation } from "@parlour/ui";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  title: "Parlour: {games} онлайн",
  gameInTitle: "«{game}»",
  heading: "Прошу к столу",
  lead: "Играйте с друзьями или ботами. Без регистрации.",
  playingAs: "Вы играете как {name}",
  players: "От {min, number} до {max, number} игроков",
  open: { bots: "Играть с ботами", friends: "Позвать друзей", watch: "Смотреть игру ботов" },
  laying: "Готовим стол…",
  level: "Уровень ботов",
  filter: { label: "Какие игры показывать", all: "Все игры" },
  shelf: {
    waiting: "Вас ждут",
    mine: "Ваши партии",
    open: "Открытые столы",
    live: "Сейчас играют",
    finished: "Недавние партии",
    myFinished: "Ваши сыгранные партии",
  },
  empty: {
    open: "Сейчас никто не ищет игроков. Нажмите «Позвать друзей» и откройте свой стол для всех.",
    live: "Сейчас нет партий, которые можно посмотреть.",
    finished: "Сыгранных партий пока нет. Каждую партию с главной можно будет пересмотреть здесь.",
  },
  watchBots: "Игра ботов в «{game}»",
  openRecord: "Открыть запись из файла",
  pages: {
    newer: "Назад",
    older: "Дальше",
    number: "Страница {page, number}",
    all: "Показать все: {count, number}",
    fewer: "Свернуть",
  },
  card: {
    yourMove: "Ваш ход",
    invited: "Предлагают реванш",
    left: "осталось {time}",
    turn: "Ходит {name}",
    seats: "Занято мест: {taken, number} из {max, number}",
    nobody: "За столом пока никого",
    winners:
      "{count, plural, =0 {Без победителя} one {Победитель: {names}} other {Победители: {names}}}",
    abandoned: "Не доиграна",
    replay: "Смотреть запись",
    justNow: "только что",
  },
};
