import { z } from "zod";

/**
 * A list in an event. Its length is judged before its items, as zod would otherwise describe each of
 * a damaged file's million bad items, and run out of memory doing so.
 */
export function shortList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(z.unknown()).max(100).pipe(z.array(item));
}
