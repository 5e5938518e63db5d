import { range } from "@parlour/engine";
import { GOAL, type Nox } from "@parlour/nox";
import { Segmented, type PanelProps } from "@parlour/ui";
import { Plot, type Figure } from "@parlour/ui/plot";
import { useMemo, useState, type ReactNode } from "react";
import { useText } from "./messages";
import { byRounds } from "./rounds";
import { scoreLines, type Measure } from "./scores";

/** The scale grows by these steps, and only with what has been reached. */
const SCALES = { row: { least: 40, step: 20 }, total: { least: GOAL, step: 50 } } as const;

export function ScorePlot({ moment, horizon, onSeek }: PanelProps<Nox>): ReactNode {
  const t = useText();
  const { events, states } = moment;
  const [measure, setMeasure] = useState<Measure>("row");
  const lines = useMemo(() => scoreLines(states, measure), [states, measure]);
  const figure = useMemo((): Figure => {
    const { least, step } = SCALES[measure];
    let best: number = least;
    for (const line of lines) {
      for (const { at, value } of line) if (at <= horizon) best = Math.max(best, value);
    }
    const steps = Math.ceil(best / step);
    return {
      ...byRounds(events, horizon, t),
      label: t(`scores.${measure}About`),
      lines,
      isStepped: true,
      height: (value) => value / (steps * step),
      format: String,
      levels: range(steps + 1).map((nth) => nth * step),
    };
  }, [events, lines, measure, horizon, t]);

  return (
    <div className="p-2">
      <Segmented
        hideLabel
        label={t("scores.measure")}
        value={measure}
        onChange={setMeasure}

        options={[
          { value: "row", label: t("scores.row") },
          { value: "total", label: t("scores.total") },
        ]}
      />
      <Plot figure={figure} moment={moment} onSeek={onSeek} />
    </div>
  );
}
