/** Each card in the forms that sentences ask for: see `Form`. */
export const enCards = {
  scarlett: "{form, select, short {Scarlett} other {Miss Scarlett}}",
  mustard: "{form, select, short {Mustard} other {Colonel Mustard}}",
  white: "{form, select, short {White} other {Mrs White}}",
  green: "{form, select, short {Green} other {Reverend Green}}",
  peacock: "{form, select, short {Peacock} other {Mrs Peacock}}",
  plum: "{form, select, short {Plum} other {Professor Plum}}",
  candlestick: "{form, select, title {Candlestick} short {Candlestick} other {the candlestick}}",
  dagger: "{form, select, title {Dagger} short {Dagger} other {the dagger}}",
  pipe: "{form, select, title {Lead pipe} short {Lead pipe} other {the lead pipe}}",
  revolver: "{form, select, title {Revolver} short {Revolver} other {the revolver}}",
  rope: "{form, select, title {Rope} short {Rope} other {the rope}}",
  wrench: "{form, select, title {Wrench} short {Wrench} other {the wrench}}",
  kitchen: "{form, select, title {Kitchen} short {Kitchen} other {the kitchen}}",
  ballroom: "{form, select, title {Ballroom} short {Ballroom} other {the ballroom}}",
  conservatory:
    "{form, select, title {Conservatory} short {Conservatory} other {the conservatory}}",
  billiard: "{form, select, title {Billiard room} short {Billiards} other {the billiard room}}",
  library: "{form, select, title {Library} short {Library} other {the library}}",
  study: "{form, select, title {Study} short {Study} other {the study}}",
  hall: "{form, select, title {Hall} short {Hall} other {the hall}}",
  lounge: "{form, select, title {Lounge} short {Lounge} other {the lounge}}",
  dining: "{form, select, title {Dining room} short {Dining} other {the dining room}}",
};

export const ruCards = {
  scarlett:
    "{form, select, title {Мисс Скарлетт} named {«Мисс Скарлетт»} short {Скарлетт} other {мисс Скарлетт}}",
  mustard:
    "{form, select, title {Полковник Мастард} named {«Полковник Мастард»} short {Мастард} of {полковника Мастарда} other {полковник Мастард}}",
  white:
    "{form, select, title {Миссис Уайт} named {«Миссис Уайт»} short {Уайт} other {миссис Уайт}}",
  green:
    "{form, select, title {Отец Грин} named {«Отец Грин»} short {Грин} of {отца Грина} other {отец Грин}}",
  peacock:
    "{form, select, title {Миссис Пикок} named {«Миссис Пикок»} short {Пикок} other {миссис Пикок}}",
  plum: "{form, select, title {Профессор Плам} named {«Профессор Плам»} short {Плам} of {профессора Плама} other {профессор Плам}}",
  candlestick:
    "{form, select, title {Подсвечник} named {«Подсвечник»} short {Подсвечник} with {подсвечником} other {подсвечник}}",
  dagger:
    "{form, select, title {Кинжал} named {«Кинжал»} short {Кинжал} with {кинжалом} other {кинжал}}",
  pipe: "{form, select, title {Свинцовая труба} named {«Свинцовая труба»} short {Труба} with {свинцовой трубой} other {свинцовая труба}}",
  revolver:
    "{form, select, title {Револьвер} named {«Револьвер»} short {Револьвер} with {из револьвера} other {револьвер}}",
  rope: "{form, select, title {Верёвка} named {«Верёвка»} short {Верёвка} with {верёвкой} other {верёвка}}",
  wrench:
    "{form, select, title {Гаечный ключ} named {«Гаечный ключ»} short {Ключ} with {гаечным ключом} other {гаечный ключ}}",
  kitchen:
    "{form, select, title {Кухня} named {«Кухня»} short {Кухня} of {кухни} into {на кухню} in {на кухне} other {кухня}}",
  ballroom:
    "{form, select, title {Бальный зал} named {«Бальный зал»} short {Бальный зал} of {бального зала} into {в бальный зал} in {в бальном зале} other {бальный зал}}",
  conservatory:
    "{form, select, title {Зимний сад} named {«Зимний сад»} short {Зимний сад} of {зимнего сада} into {в зимний сад} in {в зимнем саду} other {зимний сад}}",
  billiard:
    "{form, select, title {Бильярдная} named {«Бильярдная»} short {Бильярдная} of {бильярдной} into {в бильярдную} in {в бильярдной} other {бильярдная}}",
  library:
    "{form, select, title {Библиотека} named {«Библиотека»} short {Библиотека} of {библиотеки} into {в библиотеку} in {в библиотеке} other {библиотека}}",
  study:
    "{form, select, title {Кабинет} named {«Кабинет»} short {Кабинет} of {кабинета} into {в кабинет} in {в кабинете} other {кабинет}}",
  hall: "{form, select, title {Холл} named {«Холл»} short {Холл} of {холла} into {в холл} in {в холле} other {холл}}",
  lounge:
    "{form, select, title {Гостиная} named {«Гостиная»} short {Гостиная} of {гостиной} into {в гостиную} in {в гостиной} other {гостиная}}",
  dining:
    "{form, select, title {Столовая} named {«Столовая»} short {Столовая} of {столовой} into {в столовую} in {в столовой} other {столовая}}",
};
