import type { CluedoCode } from "@parlour/cluedo";
import { FILE_CODES, RECORD_CODES, type FileCode, type RecordCode } from "@parlour/engine";
import type { NoxCode } from "@parlour/nox";

/** A rule that a record's event can break. Only a command, which names no walk, is `unreachable`. */
export type RuleCode = Exclude<CluedoCode | NoxCode, "unreachable">;
export type RefusalCode = FileCode | RecordCode | RuleCode;

// Keys rather than a list, so that the compiler notices a code that a game has gained.
const RULES: Record<RuleCode, true> = {
  "out-of-turn": true,
  "wrong-phase": true,
  "bad-deal": true,
  "card-not-held": true,
  "wrong-winners": true,
  "clue-repeated": true,
  "wrong-clue-card": true,
  "wrong-holder": true,
  "not-a-step": true,
  "square-taken": true,
  "square-repeated": true,
  "room-re-entered": true,
  "wrong-distance": true,
  "no-passage": true,
  "wrong-room": true,
  "must-refute": true,
  "card-not-asked": true,
  "wrong-verdict": true,
  "no-such-row": true,
  "no-such-stack": true,
  "other-colour": true,
  "card-not-in-deck": true,
  "wrong-points": true,
};

/** Every code with which a record's file can be refused. */
export const REFUSAL_CODES: readonly RefusalCode[] = [
  ...FILE_CODES,
  ...RECORD_CODES,
  ...(Object.keys(RULES) as RuleCode[]),
];
