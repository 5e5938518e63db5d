/** How many tables of bots a page lays in a row with nobody touching it. */
const MOST_UNATTENDED = 2;

/** From `?watch` or `?watch=2`. It is `undefined` for a table that was not reached by "Watch". */
export function unattendedIn(search: string): number | undefined {
  const [found, count] = /[?&]watch\b(?:=(\d+))?/.exec(search) ?? [];
  return found === undefined ? undefined : Number(count ?? 0);
}

interface Choices {
  /** A game that is on, if there is one. */
  readonly table: string | undefined;
  /** How many tables of bots have been laid since the page was last touched. */
  readonly unattended: number;
  /** Gives the new table's address. */
  readonly layBots: () => Promise<string>;
}

/** The address of the game to watch next, unless none is on and no more bots may be set playing. */
export async function nextToWatch(choices: Choices): Promise<string | undefined> {
  const { table, unattended, layBots } = choices;
  const query = (count: number): string => (count > 0 ? `?watch=${count}` : "?watch");
  if (table !== undefined) return `/t/${table}${query(unattended)}`;
  if (unattended >= MOST_UNATTENDED) return undefined;
  return (await layBots()) + query(unattended + 1);
}
