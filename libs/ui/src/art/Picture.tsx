import type { ReactElement, ReactNode } from "react";

/** Size a picture with `className` in HTML, or with the rest inside another SVG. */
export interface PictureProps {
  readonly className?: string;
  readonly x?: number | string;
  readonly y?: number | string;
  readonly width?: number | string;
  readonly height?: number | string;
}

interface Props extends PictureProps {
  readonly viewBox?: string;
  readonly children: ReactNode;
}

/**
 * The root of every picture. Most are drawn on a square of 100 whose middle is at x = 0.
 * The inner SVG trims what runs past the edges, which would show in a box of another shape.
 */
export function Picture({ viewBox = "-50 0 100 100", children, ...props }: Props): ReactElement {
  const [x, y, width, height] = viewBox.split(" ");
  return (
    <svg aria-hidden viewBox={viewBox} strokeLinejoin="round" {...props}>
      <svg viewBox={viewBox} x={x} y={y} width={width} height={height}>
        {children}
      </svg>
    </svg>
  );
}
