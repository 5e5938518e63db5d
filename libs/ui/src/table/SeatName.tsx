import clsx from "clsx";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { shortName } from "./short-name";

/** A canvas and the page round a text's width differently. */
const SLACK_PX = 0.75;

let ruler: CanvasRenderingContext2D | null | undefined;

/** Tells whether a text would fit an element, without laying anything out. */
function fitsIn(element: Element, room: number): (text: string) => boolean {
  const context = (ruler ??= document.createElement("canvas").getContext("2d"));
  if (!context) return () => true;
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
  context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  return (text) => context.measureText(text).width <= room + SLACK_PX;
}

interface SeatNameProps {
  readonly name: string;
  /** Everyone at the table. */
  readonly among: readonly { readonly name: string }[];
  readonly className?: string;
}

/** A name on one line. Where it does not fit, it is cut so that it looks like nobody else's. */
export function SeatName({ name, among, className }: SeatNameProps): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const [short, setShort] = useState<string>();
  const names = among.map((seat) => seat.name).join("\n");
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(([entry]) => {
      const room = entry?.contentBoxSize[0]?.inlineSize ?? 0;
      const shown = shortName(name, names.split("\n"), fitsIn(element, room));
      setShort(shown === name ? undefined : shown);
    });
    const measure = (): void => {
      observer.disconnect();
      observer.observe(element);
    };
    measure();
    document.fonts.addEventListener("loadingdone", measure);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", measure);
    };
  }, [name, names]);

  // The whole name stays in place: it is what is read out, and it keeps the room from shrinking.
  return (
    <bdi
      ref={ref}
      title={name}
      translate="no"
      data-seat-name
      className={clsx(
        "block min-w-0 overflow-hidden whitespace-nowrap",
        short && "relative",
        className,
      )}
    >
      <span className={short && "opacity-0"}>{name}</span>
      {short && (
        <span
          aria-hidden
          data-short={short}
          className="absolute inset-0 [text-decoration:inherit] before:content-[attr(data-short)]"
        />
      )}
    </bdi>
  );
}
