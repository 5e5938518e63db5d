import { type Census, StoreUnavailable } from "@parlour/store";
import { Refused } from "./exit";
import { counted } from "./terminal";

/** Waits for a backup or a copy, and says in words what it holds. */
export async function contentsOf(job: Promise<Census>): Promise<string> {
  try {
    const { tables, entries, guests, notebooks } = await job;
    const streams = `${counted(tables, "table")} with ${counted(entries, "event")}`;
    return `${streams}, ${counted(guests, "guest")} and ${counted(notebooks, "notebook")}`;
  } catch (error) {
    throw error instanceof StoreUnavailable ? new Refused(error.message) : error;
  }
}
