// The abusive address. It has a process of its own, so that its work delays no player's clock.
import { once } from "node:events";
import { Abuser, type Target } from "./abuser";
import { Filler } from "./fill";
import { Flood, type Tally } from "./flood";

/** Sent when the flood begins, and then in answer to each message. */
export interface AbuseReport {
  readonly renamersTable: string;
  readonly tally: Tally;
}

process.on("disconnect", () => process.exit());
const [target] = (await once(process, "message")) as [Target];
const abuser = new Abuser(target);
const filler = new Filler(abuser);
const { renamers, renamersTable } = await filler.fill();
const flood = new Flood(abuser);
const report: AbuseReport = { renamersTable, tally: flood.tally };
process.on("message", () => process.send?.(report));
process.send?.(report);
await flood.run(renamers, filler.tables);
process.exit();
