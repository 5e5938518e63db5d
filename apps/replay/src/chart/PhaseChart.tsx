import { itemAt } from "@parlour/engine";
import { listOf, useLocale, type Moment } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import type { AnyStateMachine } from "xstate";
import { useText } from "../messages";
import { arrow, onRing, phasesOf } from "./phases";

interface PhaseChartProps {
  readonly chart: AnyStateMachine;
  readonly moment: Moment;
  readonly names: Readonly<Record<string, string>>;
}

/** The game's own state machine, with this moment's phase lit and the way that led into it. */
export function PhaseChart({ chart, moment, names }: PhaseChartProps): ReactNode {
  const t = useText();
  const locale = useLocale();
  const nameOf = (phase: string): string => names[phase] ?? phase;
  const phases = phasesOf(chart);
  const count = phases.length;
  const now = itemAt(moment.states, moment.at).value;
  const before = moment.states[moment.at - 1]?.value;

  return (
    <div className="flex min-h-40 flex-1 flex-col justify-center p-1">
      <svg aria-hidden viewBox="-192 -88 384 176" className="max-h-72 min-h-0 w-full flex-1">
        <g fill="none" strokeLinecap="round" strokeLinejoin="round">
          {phases.flatMap(({ id, next }, from) =>
            next.map((target) => (
              <path
                key={`${id} ${target}`}
                d={arrow(
                  from,
                  phases.findIndex((phase) => phase.id === target),
                  count,
                )}
                className={
                  id === before && target === now
                    ? "stroke-accent stroke-2"
                    : clsx("stroke-muted", id !== now && "opacity-30")
                }
              />
            )),
          )}
        </g>
        {phases.map(({ id, isDecision }, index) => {
          const { x, y } = onRing(index, count);
          const label = onRing(index, count, 16);
          const side = Math.abs(x) < 1 ? "middle" : x < 0 ? "end" : "start";
          const size = id === now ? 7 : 4.5;
          return (
            <g key={id} className={id === now ? "text-accent" : "text-muted"}>
              <rect
                x={-size}
                y={-size}
                width={2 * size}
                height={2 * size}
                rx={isDecision ? 1 : size}
                transform={`translate(${x} ${y}) rotate(45)`}
                className={clsx("stroke-current", id === now ? "fill-current" : "fill-house-700")}
              />
              <text
                {...label}
                textAnchor={side}
                dominantBaseline="central"
                className={clsx("fill-current text-xs", id === now && "font-bold")}
              >
                {nameOf(id)}
              </text>
            </g>
          );
        })}
      </svg>

      <ul aria-label={t("phases.title")} className="sr-only">
        {phases.map(({ id, next }) => (
          <li key={id} aria-current={id === now ? "step" : undefined}>
            {next.length === 0
              ? nameOf(id)
              : t("phases.leads", { phase: nameOf(id), next: listOf(locale, next.map(nameOf)) })}
          </li>
        ))}
      </ul>
    </div>
  );
}
