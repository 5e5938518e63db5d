export { Chapter } from "./Chapter";
export { actorName, asideOn } from "./credit";
export { pathOf, spread, valueAt, type Figure, type Reading } from "./figure";
export { Grid } from "./Grid";
export { MomentSlider } from "./MomentSlider";
export { OwnGame, type Remarks } from "./OwnGame";
export { Pin, Plot } from "./Plot";
export { SeatSign } from "./SeatSign";
export { OnTryAgain, TryAgain, type Chance } from "./TryAgain";
