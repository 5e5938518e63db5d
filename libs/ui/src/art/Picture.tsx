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

/** The root of every picture. Most are drawn on a square of 100 whose middle is at x = 0. */
export function Picture({ viewBox = "-50 0 100 100", ...props }: Props): ReactElement {
  return <svg aria-hidden viewBox={viewBox} strokeLinejoin="round" {...props} />;
}
