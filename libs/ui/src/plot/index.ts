export { Chapter } from "./Chapter";
export { spread, valueAt, type Figure, type Reading } from "./figure";
export { MomentSlider } from "./MomentSlider";
export { Pin, Plot } from "./Plot";
export { SeatSign } from "./SeatSign";
export { OnTryAgain, TryAgain, type Chance } from "./TryAgain";
