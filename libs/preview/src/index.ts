// The art and the fonts are behind `./painter`, so that only the thread that draws loads them.
export { PICTURE_SIZE, previewOf, type Preview } from "./preview";
export { summaryOf } from "./wording";
