import { CRIMSON, IVORY, Logo, NIGHT } from "@parlour/ui/art";
import type { ReactElement, ReactNode } from "react";

function square(children: ReactNode): ReactElement {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
      {children}
    </svg>
  );
}

export const ICON = square(<Logo />);

/** For the tab of a player whose move it is. */
export const ALERT_ICON = square(
  <>
    <Logo />
    <circle cx={70} cy={30} r={27} fill={CRIMSON} stroke={IVORY} strokeWidth={6} />
    <path d="M70 16v15m0 13v.1" stroke={IVORY} strokeWidth={9} strokeLinecap="round" />
  </>,
);

/** For launchers that cut their own shape: opaque, with the logo `size` hundredths wide. */
export function paddedIcon(size: number): ReactElement {
  const margin = (100 - size) / 2;
  return square(
    <>
      <rect width={100} height={100} fill={NIGHT} />
      <Logo x={margin} y={margin} width={size} height={size} />
    </>,
  );
}
