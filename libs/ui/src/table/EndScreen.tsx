import clsx from "clsx";
import {
  createContext,
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from "react";
import { useSize } from "../browser/useSize";
import { Button, IconButton } from "../controls/Button";
import { useKitText } from "../messages";

/** A small control of the site's for the end screen's free corner, where it takes no room. */
export const EndCorner = createContext<ReactNode>(undefined);

interface EndScreenProps {
  /** Who won. */
  readonly title: string;
  /** Above the title. */
  readonly picture?: ReactNode;
  readonly children?: ReactNode;
  /** The site's `slots.endActions`. */
  readonly actions?: ReactNode;
  /** Takes the keyboard: for a player whose controls have just gone, not for a replay. */
  readonly takeFocus?: boolean;
}

const TITLE_MARGIN_PX = 6;

/** The part that scrolls. Where the actions leave room for the picture or the title, it shows the title. */
function Result({ title, picture, children }: EndScreenProps): ReactNode {
  const t = useKitText();
  const area = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLDivElement>(null);
  const { height } = useSize(area);
  useLayoutEffect(() => {
    if (!heading.current || height === 0) return;
    const { offsetTop, offsetHeight } = heading.current;
    const isCut = offsetTop + offsetHeight > height;
    area.current?.scrollTo({ top: isCut ? offsetTop - TITLE_MARGIN_PX : 0 });
  }, [height]);
  return (
    <div
      ref={area}
      tabIndex={0}
      className="relative min-h-18 shrink-1000 overflow-y-auto px-3 py-2 -outline-offset-2 squat:flex-1 squat:content-center-safe wide:px-7 wide:py-4 low:p-3"
    >
      {picture && (
        <div className="flex justify-center *:mb-2 max-[359px]:scale-80 sideways:hidden">
          {picture}
        </div>
      )}
      <div ref={heading}>
        <p className="eyebrow px-8">{t("end.title")}</p>
        <h2 className="mt-1 font-display text-xl leading-tight font-bold text-balance wrap-anywhere phone:px-7 phone:cramped:text-base wide:text-3xl low:text-2xl tv:text-5xl">
          {title}
        </h2>
      </div>
      {children && <div className="mt-1.5 sideways:mt-1 wide:mt-3 low:mt-1">{children}</div>}
    </div>
  );
}

/** Lies over the table, and can be put aside to see the last position. */
export function EndScreen({
  title,
  picture,
  children,
  actions,
  takeFocus,
}: EndScreenProps): ReactNode {
  const t = useKitText();
  const corner = use(EndCorner);
  const [isAside, setAside] = useState<boolean>();
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const isTyping = document.activeElement instanceof HTMLInputElement;
    if (isAside === false || (takeFocus && !isTyping)) ref.current?.focus();
  }, [takeFocus, isAside]);

  if (isAside) {
    return (
      <Button
        autoFocus
        variant="primary"
        icon="crown"
        onClick={() => setAside(false)}
        className="absolute right-3 bottom-3 z-30 [grid-area:stage]"
      >
        {t("end.show")}
      </Button>
    );
  }
  return (
    <div className="absolute inset-0 z-30 flex bg-house-950/70 p-1 pb-[calc(0.25rem+var(--end-foot,0px))] [container-type:size] [grid-area:var(--end-area)] wide:rounded-2xl">
      <section
        ref={ref}
        tabIndex={-1}
        aria-label={t("end.title")}
        className="paper relative m-auto flex max-h-full w-lg max-w-full animate-rise flex-col rounded-xl border-4 border-double border-brass-dark text-center shadow-lifted outline-none squat:w-2xl squat:flex-row tv:w-4xl"
      >
        <Result title={title} picture={picture}>
          {children}
        </Result>
        {actions && (
          <div
            data-guarded
            className="flex flex-wrap justify-center gap-2 overflow-y-auto border-t p-2 phone:text-sm sideways:gap-1 sideways:p-1 sideways:text-xs sideways:*:px-2 squat:w-[46%] squat:content-center-safe squat:border-t-0 squat:border-l squat:p-2 wide:p-3 low:p-2"
          >
            {actions}
          </div>
        )}
        {corner && <div className="absolute top-0.5 left-0.5">{corner}</div>}
        <IconButton
          icon="eye"
          label={t("end.hide")}
          onClick={() => setAside(true)}
          className={clsx("absolute top-0.5 right-0.5 tv:hidden", actions && "squat:right-[46%]")}
        />
      </section>
    </div>
  );
}
