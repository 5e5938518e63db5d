import type { Table } from "@parlour/client";
import { lazyPart } from "@parlour/ui";
import { createContext, Suspense, use, useState, type ReactNode } from "react";
import type { Person } from "./person";

const PeopleDialog = lazyPart(() => import("./PeopleDialog"));

/** The list of everyone, or one person and perhaps the line of theirs that was tapped. */
export type Subject = "everyone" | (Person & { readonly line?: number });

const OpenPeople = createContext<(subject: Subject) => void>(() => undefined);

interface PeopleProviderProps {
  readonly table: Table;
  readonly children: ReactNode;
}

/** One dialog mutes, reports and removes people. The chat, the seats and the menu all open it. */
export function PeopleProvider({ table, children }: PeopleProviderProps): ReactNode {
  const [subject, setSubject] = useState<Subject>();
  return (
    <OpenPeople value={setSubject}>
      {children}
      <Suspense>
        {subject && (
          <PeopleDialog
            table={table}
            subject={subject}
            onChange={setSubject}
            onClose={() => setSubject(undefined)}
          />
        )}
      </Suspense>
    </OpenPeople>
  );
}

export function useOpenPeople(): (subject: Subject) => void {
  return use(OpenPeople);
}
