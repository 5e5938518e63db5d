import type { GameRecord } from "@parlour/engine";
import type { Client } from "../server/client";
import type { TableConnection } from "./connection";

/** A table on the server. */
export function remoteTable({ api, origin }: Client, table: string): TableConnection {
  return {
    id: table,
    view: () => api.table.get.query({ table }),

    watch(after, { onEntries, onPresence, onError }) {
      const ending = { onError, onComplete: () => onError(new Error("The stream has ended.")) };
      const subscriptions = [
        api.table.watch.subscribe(
          { table, lastEventId: String(after) },
          { ...ending, onData: ({ data }) => onEntries(data) },
        ),
        api.table.presence.subscribe({ table }, { ...ending, onData: onPresence }),
      ];
      return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
    },

    send(request) {
      if (request.type === "mark") return api.notebook.mark.mutate({ table, marks: request.marks });
      if (request.type === "sit") return api.table.sit.mutate({ table, suspect: request.role });
      // Every other request is named as its procedure, and holds that procedure's input.
      const { type, ...input } = request;
      return api.table[type].mutate({ table, ...input } as never);
    },

    marks: async () => (await api.notebook.get.query({ table })).marks,

    async record() {
      const answer = await fetch(`${origin}/records/${table}.json`);
      if (!answer.ok) throw new Error(answer.statusText);
      return (await answer.json()) as GameRecord;
    },
  };
}
