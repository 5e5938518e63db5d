export const LONG_NAMES = [
  "Wilhelmina Featherstones",
  "Константин Преображенцев",
  "Maximilian Winterbottoms",
  "Александра Рождественска",
  "Bartholomew Quillingford",
  "Всеволод Шереметьевский!",
];
export const SHORT_NAMES = [
  "Silver Fox",
  "Night Owl",
  "Sly Magpie",
  "Old Badger",
  "Black Cat",
  "March Hare",
];
