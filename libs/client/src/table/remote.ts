import type { GameRecord } from "@parlour/engine";
import type { Client } from "../server/client";
import type { TableConnection, Watcher } from "./connection";

/** These streams have no end of their own, so an end is a failure too. */
function endingIn(onError: Watcher["onError"]): Pick<Watcher, "onError"> & { onComplete(): void } {
  return { onError, onComplete: () => onError(new Error("The stream has ended.")) };
}

/** A table on the server. */
export function remoteTable({ api, clock, origin }: Client, table: string): TableConnection {
  return {
    id: table,
    clock,

    async view() {
      const view = await api.table.get.query({ table });
      clock.set(view.now);
      return view;
    },

    watch(after, { onEntries, onPresence, onError }) {
      const ending = endingIn(onError);
      const subscriptions = [
        api.table.watch.subscribe(
          { table, lastEventId: String(after) },
          {
            ...ending,
            onData({ data }) {
              const newest = data.at(-1);
              if (newest) clock.compare(newest.at);
              onEntries(data);
            },
          },
        ),
        api.table.presence.subscribe(
          { table },
          {
            ...ending,
            onData(presence) {
              if (presence.movedClock ?? presence.movedNudge) void clock.ask();
              onPresence(presence);
            },
          },
        ),
      ];
      return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
    },

    send(request) {
      if (request.type === "mark")
        return api.notebook.mark.mutate({ table, marks: request.marks }).then(() => ({}));
      if (request.type === "say")
        return api.table.say.mutate({ table, text: request.text, id: request.id });
      if (request.type === "sit") return api.table.sit.mutate({ table, suspect: request.role });
      // Every other request is named as its procedure, and holds that procedure's input.
      const { type, ...input } = request;
      return api.table[type].mutate({ table, ...input } as never);
    },

    watchMarks(onMarks, onError) {
      const subscription = api.notebook.watch.subscribe(
        { table },
        { ...endingIn(onError), onData: ({ marks }) => onMarks(marks) },
      );
      return () => subscription.unsubscribe();
    },

    async record() {
      const answer = await fetch(`${origin}/records/${table}.json`);
      if (!answer.ok) throw new Error(answer.statusText);
      return (await answer.json()) as GameRecord;
    },
  };
}
