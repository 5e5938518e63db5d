import type { ReactNode } from "react";

interface ChapterProps {
  readonly title: string;
  /** How to read it, in a line or two. */
  readonly about?: string;
  readonly children: ReactNode;
}

export function Chapter({ title, about, children }: ChapterProps): ReactNode {
  return (
    <section
      aria-label={title}
      className="mx-auto w-full max-w-3xl px-3 py-4 not-first:border-t wide:px-4"
    >
      <h2 className="font-display text-xl leading-tight font-semibold">{title}</h2>
      {about && <p className="mt-1 text-sm leading-snug text-muted">{about}</p>}
      <div className="mt-3">{children}</div>
    </section>
  );
}
