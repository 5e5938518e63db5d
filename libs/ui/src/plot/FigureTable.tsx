import { memo, useState, type ReactNode } from "react";
import { useKitText } from "../messages";
import type { SeatView } from "../scene";
import { thinned, valueAt, type Figure } from "./figure";

const MOST_ROWS = 120;

interface FigureTableProps {
  readonly figure: Figure;
  readonly seats: readonly SeatView[];
  readonly onSeek: (at: number) => void;
}

/** A plot's figures, for whoever cannot see it or wants them exact. */
export const FigureTable = memo(function FigureTable(props: FigureTableProps): ReactNode {
  const { figure, seats, onSeek } = props;
  const t = useKitText();
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)} className="text-sm">
      <summary className="min-h-touch content-center rounded-lg px-1.5 text-muted hover:text-text">
        {t("plot.table")}
      </summary>
      {isOpen && (
        <table aria-label={figure.label} className="w-full table-fixed text-right tabular-nums">
          <thead>
            <tr>
              <td className="w-20" />
              {seats.map(({ name }) => (
                <th key={name} scope="col" title={name} className="truncate pl-1 font-medium">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {thinned(figure.rows, MOST_ROWS).map(({ at, label }) => (
              <tr key={at} className="border-t">
                <th scope="row" className="font-normal">
                  <button
                    type="button"
                    onClick={() => onSeek(at)}
                    className="w-full py-1 text-left text-accent hover:underline phone:min-h-touch"
                  >
                    {label}
                  </button>
                </th>
                {figure.lines.map((line, seat) => (
                  <td key={seat}>{figure.format(valueAt(line, at))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
});
