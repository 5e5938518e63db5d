import { itemAt, type Seat } from "@parlour/engine";
import { useState, type ReactNode } from "react";
import { Button } from "../controls/Button";
import { useKitText } from "../messages";
import type { Moment } from "../scene";
import { valueAt, type Figure } from "./figure";
import { FigureTable } from "./FigureTable";
import { Lines } from "./Lines";
import { MomentSlider } from "./MomentSlider";
import { SeatSign } from "./SeatSign";

interface PlotProps {
  /** Keep its identity, or every step redraws the lines. */
  readonly figure: Figure;
  readonly moment: Pick<Moment, "at" | "seats" | "events">;
  readonly onSeek: (at: number) => void;
  /** For a plot that can cover the table: brings the table back. */
  readonly onShow?: (at: number) => void;
  /** What each kind of pin stands for. */
  readonly pinKey?: readonly { readonly pin: ReactNode; readonly meaning: string }[];
  /** `Pin`s. */
  readonly children?: ReactNode;
}

/** A plot that is also a scrubber. Its legend reads out the moment, or the one under the mouse. */
export function Plot({ figure, moment, onSeek, onShow, pinKey, children }: PlotProps): ReactNode {
  const t = useKitText();
  const { at, seats } = moment;
  const { lines, colours, until, format, nameMoment } = figure;
  const end = moment.events.length;
  const [hovered, setHovered] = useState<number>();
  const [picked, setPicked] = useState<Seat>();
  const [pointed, setPointed] = useState<Seat>();
  const read = hovered !== undefined && hovered <= until ? hovered : at;
  const valueOf = (seat: Seat, when: number): string => format(valueAt(itemAt(lines, seat), when));
  const values = seats.map(({ name }, seat) => `${name}: ${valueOf(seat, at)}`).join("; ");

  return (
    <figure
      aria-label={figure.label}
      data-coloured
      className="@container forced-colors:bg-house-900 forced-colors:p-1 forced-colors:text-ivory"
    >
      <MomentSlider
        label={figure.label}
        valueText={t("plot.reading", { when: nameMoment(at), values })}
        at={at}
        end={end}
        onSeek={onSeek}
        onHover={setHovered}
        className="mt-3 mr-3 mb-8 ml-12 h-[clamp(8.5rem,23dvh,14rem)] bg-house-950/50"
      >
        <Lines figure={figure} end={end} picked={pointed ?? picked} />
        {until < end && (
          <p
            className="absolute inset-y-0 right-0 grid place-items-center overflow-hidden bg-house-700/60 text-xs text-muted"
            style={{ left: `${(100 * until) / end}%` }}
          >
            {until < end / 2 && t("plot.hidden")}
          </p>
        )}
        {read !== at && (
          <div
            className="absolute inset-y-0 border-l border-dashed border-muted"
            style={{ left: `${(100 * read) / end}%` }}
          />
        )}
        <div
          className="absolute -inset-y-1 w-0.5 -translate-x-1/2 bg-accent"
          style={{ left: `${(100 * at) / end}%` }}
        />
        {children}
      </MomentSlider>
      <figcaption>
        {pinKey && (
          <ul className="mb-2 flex flex-wrap gap-x-4 gap-y-1.5 px-1.5 pt-1 text-xs text-muted">
            {pinKey.map(({ pin, meaning }) => (
              <li key={meaning} className="flex items-center gap-1.5">
                <span aria-hidden className="shrink-0">
                  {pin}
                </span>
                {meaning}
              </li>
            ))}
          </ul>
        )}
        <p className="eyebrow px-1.5 pt-1">{nameMoment(read)}</p>
        <div className="grid grid-cols-2 gap-x-1 text-sm @lg:grid-cols-3">
          {seats.map(({ name }, seat) => (
            <button
              key={seat}
              type="button"
              aria-pressed={seat === picked}
              onClick={() => setPicked(seat === picked ? undefined : seat)}
              onPointerEnter={() => setPointed(seat)}
              onPointerLeave={() => setPointed(undefined)}
              className="flex min-h-8 min-w-0 items-center gap-1.5 rounded-md px-1.5 text-left hover:bg-raised aria-pressed:bg-raised aria-pressed:underline phone:min-h-touch"
            >
              <SeatSign seat={seat} colour={itemAt(colours, seat)} />
              <b className="min-w-7 shrink-0 font-semibold tabular-nums">
                {valueOf(seat, read)}
              </b>{" "}
              <bdi title={name} className="truncate">
                {name}
              </bdi>
            </button>
          ))}
        </div>
      </figcaption>
      {onShow && (
        <Button onClick={() => onShow(at)} className="mt-1 w-full text-sm roomy:hidden">
          {t("plot.show")}
        </Button>
      )}
      <FigureTable figure={figure} seats={seats} onSeek={onShow ?? onSeek} />
    </figure>
  );
}

interface PinProps {
  /** From 0 to 1 of the game's length, and of the plot's height. */
  readonly across: number;
  readonly up: number;
  readonly children: ReactNode;
}

/** A badge on a plot. What it marks must also be in words, below the plot. */
export function Pin({ across, up, children }: PinProps): ReactNode {
  return (
    <span
      aria-hidden
      className="absolute z-10 -translate-x-1/2 translate-y-1/2"
      style={{ left: `${100 * across}%`, bottom: `${100 * up}%` }}
    >
      {children}
    </span>
  );
}
