import type { Db } from "./schema";
import type { Marks, Notebooks } from "./store";

export function notebooksOf(db: Db): Notebooks {
  return {
    async read(table, guest) {
      const row = await db
        .selectFrom("notebooks")
        .select("marks")
        .where("table_id", "=", table)
        .where("guest", "=", guest)
        .executeTakeFirst();
      return row ? (JSON.parse(row.marks) as Marks) : {};
    },

    async write(table, guest, marks) {
      const page = { marks: JSON.stringify(marks) };
      await db
        .insertInto("notebooks")
        .values({ table_id: table, guest, ...page })
        .onConflict((earlier) => earlier.columns(["table_id", "guest"]).doUpdateSet(page))
        .execute();
    },
  };
}
