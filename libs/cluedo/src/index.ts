export * from "./board";
export * from "./cards";
export { cluedoChart } from "./chart";
export { cluedo } from "./game";
export { legalWalks } from "./moves";
export { cluedoRules, type CluedoPosition } from "./rules";
export { CLUEDO_DEFAULTS, CLUEDO_SEATS, HELP_LEVELS, type Help } from "./settings";
export { askedSeat, cardsToShow, moverPlace } from "./turn";
export type * from "./types";
export { endOf, stepsInto, walksFrom, type Walk } from "./walks";

export { countDeals, firstContradiction, type DealCount } from "./deduction/count";
export { evidenceFrom, knowledgeOf, type Evidence } from "./deduction/evidence";
export { explain, explainFrom, type Explanation } from "./deduction/explain";
export { factsFrom } from "./deduction/facts";
export type { Fact, Finding, Knowledge, Notes, Owner, Pile, Source } from "./deduction/facts";
export { recordedGrid, recordedGridFrom } from "./deduction/grid";
export type { GridCell, GridGroup, GridMark, GridRow, NotebookGrid, Odds } from "./deduction/grid";
export { gridFrom, notebookGrid } from "./deduction/notebook";
export { reviewCluedo } from "./review/review";
export type { CluedoReview, SeatReview, SuggestionReview, TurnReview } from "./review/types";
export { MAX_FACTS, NOTES_CODES, openNotes, readNotes } from "./deduction/read-notes";
export type { NotesCode, NotesFileCode } from "./deduction/read-notes";

export type { Question } from "./bots/questions";
export { whatToAsk } from "./cardboard/advice";
export { clashesIn, type Clash, type Clashes } from "./cardboard/clashes";
export { isTooLong, openCardboardFile, writeCardboardFile } from "./cardboard/file";
export { cardboardEvidence } from "./cardboard/findings";
export * from "./cardboard/game";
export { whatToShow } from "./cardboard/showing";
export { fitsSeating, fromStored, toStored } from "./cardboard/stored";

export { dailyCase, type DailyCase } from "./case/daily-case";
export { addDays, gradeOn, GRADES, isCaseDate, localDate, weekdayOf } from "./case/dates";
export type { CaseDate, Grade } from "./case/dates";
export { caseNotes, DETECTIVE, type AnsweredSuggestion } from "./case/evidence";
export { gridWithMarks, notebookEvidence } from "./case/notebook";
export type { CaseMark, CaseStep, Premise } from "./case/steps";
