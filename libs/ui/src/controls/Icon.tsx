import clsx from "clsx";
import { memo } from "react";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";
const EYE = "M2 12c3-5 6-7 10-7s7 2 10 7c-3 5-6 7-10 7s-7-2-10-7z";

const PATHS = {
  alert: "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.2",
  away: "M19 14.5A8 8 0 0 1 9.5 4 8.3 8.3 0 1 0 19 14.5z",
  bell: "M4.5 17.5c3.5-3 0-13 7.5-13s4 10 7.5 13zM10 20.5h4",
  book: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5zv14",
  bot: "M5 8h14v11H5zM12 8V4M9 12v1.5M15 12v1.5M10 16h4M2.5 12v3M21.5 12v3",
  branch: "M6 21V3M6 16c0-5 4-6.5 13-6.5M15.5 6L19 9.5 15.5 13",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7",
  clock: `${RING}M12 7v5l3.5 2`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.2v.6M12 11.7v.6M15.5 15.2v.6",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  eye: `${EYE}M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z`,
  eyeOff: `${EYE}M4 20L20 4`,
  first: "M6 5v14M19 5l-9 7 9 7z",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  forward: "M5 6l6 6-6 6M13 6l6 6-6 6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
  home: "M3 11.5L12 4l9 7.5M6 10v10h12V10",
  info: `${RING}M12 11v6M12 7.5v.2`,
  key: "M12 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0h9v4m-4-4v3",
  last: "M18 5v14M5 5l9 7-9 7z",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  left: "M15 6l-6 6 6 6",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  menu: "M4 7h16M4 12h16M4 17h16",
  merge: "M3 6l6 6-6 6M21 6l-6 6 6 6",
  minus: "M5 12h14",
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  offline: "M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18v.2M5 20L19 4",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 19.5c1-6 12-6 13 0M15.5 5.2a3.5 3.5 0 0 1 0 6.6M18 15.2c1.8.7 3.1 2.1 3.5 4.3",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c1-7 14-7 15 0",
  play: "M7 4.5l12 7.5-12 7.5z",
  plus: "M5 12h14M12 5v14",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  repeat: "M19.5 13A7.5 7.5 0 1 1 18 7.5M19 3v5h-5",
  rewind: "M19 6l-6 6 6 6M11 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21",
  send: "M4 4.5L21 12 4 19.5 7 12zM7 12h6",
  share: "M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3",
  sliders:
    "M4 8h9M17 8h3M4 16h3M11 16h9M15 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 14a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12`,
  tablet: "M6 3h12v18H6zM11 17.5h2",
  tv: "M3 5h18v12H3zM8 20.5h8",
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  up: "M6 15l6-6 6 6",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
} as const;

export type IconName = keyof typeof PATHS;

interface IconProps {
  readonly name: IconName;
  /** Replaces the default size, which follows the text's. */
  readonly className?: string;
}

/** Always decoration: its meaning must also be in words. */
export const Icon = memo(function Icon({ name, className = "size-[1.25em]" }: IconProps) {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      className={clsx("shrink-0 fill-none stroke-current", className)}
      strokeWidth={1.7}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
});
