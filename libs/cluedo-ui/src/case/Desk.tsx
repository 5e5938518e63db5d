import type { CaseDate, DailyCase } from "@parlour/cluedo";
import { Button, TabList, useLayout, useLocale } from "@parlour/ui";
import clsx from "clsx";
import { useId, useMemo, useRef, useState, type ReactNode } from "react";
import { DecisionPrompt, useDecisionFocus } from "../choosing/DecisionPrompt";
import { useAccusing } from "./accusing";
import { changeAttempt, useAttempt } from "./attempts";
import { Caption } from "./Caption";
import { CaseNotebook } from "./CaseNotebook";
import { EvidenceList } from "./EvidenceList";
import { afterHint } from "./progress";
import { Steps } from "./Steps";
import { useSheet, type Focus } from "./useSheet";
import { Verdict } from "./Verdict";
import { caseWording } from "./wording";

interface DeskProps {
  readonly found: DailyCase;
  readonly today: CaseDate;
  readonly openedOn: CaseDate;
  readonly onHistory: () => void;
}

const PARTS = ["evidence", "notebook", "steps"] as const;
type Part = (typeof PARTS)[number];

/** The cards to accuse need six to a row. */
const COLUMNS = {
  solving: "grid-cols-[minmax(17rem,1fr)_minmax(17rem,1.1fr)_minmax(17rem,1fr)]",
  accusing: "grid-cols-[minmax(0,1fr)_minmax(17rem,1.1fr)_minmax(min(26rem,40vw),1fr)]",
};

const SCROLLS = "relative flex min-h-0 flex-1 flex-col overflow-y-auto overscroll-contain";

/** The evidence, the notebook and the reasoning: side by side, or on a phone one at a time. */
export function Desk({ found, today, openedOn, onHistory }: DeskProps): ReactNode {
  const locale = useLocale();
  const words = useMemo(() => caseWording(locale, found.handSizes.length), [locale, found]);
  const { t, text } = words;
  const isWide = useLayout() === "wide";
  const panelId = useId();
  const attempt = useAttempt(found.date);
  const { result, hints } = attempt;
  const [tab, setTab] = useState<Part>(result ? "steps" : "evidence");
  const [focus, setFocus] = useState<Focus>();
  const [isNew, setNew] = useState(false);
  const sheet = useSheet(found, attempt, focus);
  const [drafted, beginAccusing] = useAccusing({
    notes: sheet.notes,
    marks: attempt.marks,
    words,
    found,
    openedOn,
    showChoice: () => setTab("notebook"),
    onAccused() {
      setNew(true);
      setFocus(undefined);
      setTab("steps");
    },
  });
  // Another tab may have accused meanwhile.
  const decision = result ? undefined : drafted;
  const desk = useRef<HTMLDivElement>(null);
  useDecisionFocus(desk, decision?.id, decision !== undefined);
  const steps = Math.min(result ? Infinity : attempt.shown, found.steps.length);

  const show = (next: Focus): void => {
    const isAgain = isWide && next.list === focus?.list && next.at === focus.at;
    setFocus(isAgain ? undefined : next);
    setTab("notebook");
    setNew(false);
  };
  const hint = (): void => {
    const shown = afterHint(found, attempt.shown, attempt.marks);
    changeAttempt(found.date, (before) => ({ shown, hints: before.hints + 1 }));
    show({ list: "step", at: shown - 1 });
  };
  const accuse = (): void => {
    setFocus(undefined);
    setTab("notebook");
    beginAccusing();
  };
  const chosenIn = (list: Focus["list"]): number | undefined =>
    focus?.list === list ? focus.at : undefined;

  const hintButton = (
    <Button
      icon="hint"
      disabled={steps === found.steps.length}
      data-guarded
      data-meaning={steps}
      onClick={hint}
    >
      {text(steps === 0 ? "hints.first" : "hints.next")}
    </Button>
  );
  const accuseButton = (
    <Button variant="primary" onClick={accuse} className="phone:m-0.5 phone:px-2! phone:text-sm">
      {t("do.accuse")}
    </Button>
  );
  const picker = decision?.picker && (
    <div
      role="group"
      data-deciding
      aria-label={decision.picker.title}
      className={clsx(SCROLLS, "justify-center-safe gap-3 p-3")}
    >
      {decision.picker.content}
    </div>
  );
  const prompt = decision && (
    <div className="relative shrink-0 p-1.5">
      <DecisionPrompt
        decision={decision}
        waiting=""
        aside={undefined}
        clock={null}
        picker={undefined}
        hasButtons
      />
    </div>
  );

  const titles = {
    evidence: text("evidence.title"),
    notebook: t("notebook.title"),
    steps: text(result ? "verdict.title" : "hints.title"),
  };
  const parts: Record<Part, ReactNode> = {
    evidence: (
      <div className={clsx(SCROLLS, "baize wide:rounded-xl")}>
        <EvidenceList
          words={words}
          found={found}
          chosen={chosenIn("evidence")}
          onChoose={(at) => show({ list: "evidence", at })}
        />
      </div>
    ),
    notebook: (
      <CaseNotebook key={decision?.id} {...sheet} words={words} choice={decision?.choice} />
    ),
    steps: (
      <div className={clsx(SCROLLS, "gap-2 p-2")}>
        {result && (
          <Verdict
            words={words}
            found={found}
            result={result}
            hints={hints}
            today={today}
            openedOn={openedOn}
            isNew={isNew}
            onHistory={onHistory}
          />
        )}
        <h2 className="eyebrow px-2 pt-1">{text(result ? "verdict.how" : "hints.title")}</h2>
        {!result && (
          <p className="px-2 text-sm leading-snug text-muted">
            {text(`hints.${found.grade}`)} {text("hints.about")}
          </p>
        )}
        <Steps
          words={words}
          found={found}
          label={titles.steps}
          count={steps}
          chosen={chosenIn("step")}
          onChoose={(at) => show({ list: "step", at })}
        />
        {result && (
          <p className="px-2 pb-2 text-sm leading-snug font-semibold text-accent">
            {text("verdict.closing", { theory: words.theory(found.solution) })}
          </p>
        )}
        {!result && !isWide && hintButton}
      </div>
    ),
  };

  if (isWide) {
    return (
      <div
        ref={desk}
        className={clsx(
          "grid min-h-0 flex-1 gap-3 px-3 pb-3",
          COLUMNS[decision ? "accusing" : "solving"],
        )}
      >
        {PARTS.map((part) => (
          <section key={part} aria-label={titles[part]} className="panel flex min-h-0 flex-col">
            {(part === "steps" && picker) || parts[part]}
            {part === "steps" &&
              !result &&
              (prompt ?? (
                <div className="flex gap-2 border-t p-2 *:grow">
                  {hintButton}
                  {accuseButton}
                </div>
              ))}
          </section>
        ))}
      </div>
    );
  }

  const isConfirming = decision && !decision.choice;
  return (
    <div ref={desk} className="flex min-h-0 flex-1 flex-col">
      <div className="flex min-h-0 flex-1 upright:flex-col">
        {/* All three stay mounted, so that each keeps its place. */}
        {PARTS.map((part) => (
          <div
            key={part}
            id={part === tab ? panelId : undefined}
            role="tabpanel"
            aria-label={titles[part]}
            hidden={part !== tab || isConfirming}
            className="flex min-h-0 min-w-0 flex-1 flex-col border-t"
          >
            {parts[part]}
          </div>
        ))}
        {isConfirming && picker}
        <div className="flex shrink-0 flex-col justify-center empty:hidden sideways:w-62 sideways:overflow-y-auto">
          {prompt ??
            (focus && tab === "notebook" && (
              <Caption
                words={words}
                found={found}
                focus={focus}
                steps={steps}
                onFocus={setFocus}
                onHint={hint}
              />
            ))}
        </div>
      </div>
      {!isConfirming && (
        <div className="flex shrink-0 border-t bg-house-900">
          <TabList
            label={text("parts")}
            tabs={PARTS.map((id) => ({ id, title: titles[id], content: null }))}
            value={tab}
            onChange={(id) => setTab(PARTS.find((part) => part === id) ?? tab)}
            panelId={panelId}
            className="min-w-0 flex-1"
          />
          {!result && !decision && accuseButton}
        </div>
      )}
    </div>
  );
}
