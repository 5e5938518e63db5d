import clsx from "clsx";
import { useId, useState, type CSSProperties, type ReactNode } from "react";
import { useLayout } from "../browser/media";
import { IconButton } from "../controls/Button";
import { TabList, TabPanel, Tabs } from "../controls/Tabs";
import { useKitText } from "../messages";
import type { SceneSlots, SidePanel } from "../scene";

interface TableLayoutProps {
  /** One `SeatPlate` a seat. Leave it out if the stage shows the seats itself. */
  readonly seats?: ReactNode;
  /** Fills a size container, so `cqw` and `cqh` measure the room that it has. */
  readonly stage: ReactNode;
  readonly prompt: ReactNode;
  readonly hint?: ReactNode;
  readonly hand?: ReactNode;
  /** The scene's own: the notebook, the scores. */
  readonly panel?: SidePanel;
  /** The scene's panel is short, and leaves the rest of a wide screen's column to the site's. */
  readonly shortPanel?: boolean;
  /** A phone on its side needs only a narrow column for the scene's prompt and hand. */
  readonly narrowDock?: boolean;
  /** Over the table: an `EndScreen`. */
  readonly overlay?: ReactNode;
  readonly slots: SceneSlots;
  readonly tv?: boolean;
  /** Which panel covers the stage on a phone. Leave these two out unless the scene must open one. */
  readonly openPanel?: string | null;
  readonly onOpenPanel?: (id: string | null) => void;
}

/** A wide screen's side column: its least and most width in rem, and its share of the table. */
const SIDE = { least: 19, percent: 26, most: 30 };
const SIDE_STYLE = {
  "--side": `clamp(${SIDE.least}rem, ${SIDE.percent}%, ${SIDE.most}rem)`,
} as CSSProperties;
const REM = 16;
/** The padding on both sides, and the gap before the side column. */
const GUTTERS = 3 * 0.75 * REM;

/** How wide the stage is in a wide table, in pixels at the usual size of type. */
export function stageWidth(table: number): number {
  const share = (table * SIDE.percent) / 100;
  return table - GUTTERS - Math.min(SIDE.most * REM, Math.max(SIDE.least * REM, share));
}

const GRID = [
  "relative grid size-full min-h-0 overflow-clip [--dock:15.5rem]",
  "upright:grid-cols-1 upright:grid-rows-[auto_minmax(0,1fr)_auto_auto] upright:[grid-template-areas:'seats''stage''dock''side']",
  "sideways:grid-cols-[auto_minmax(0,1fr)_var(--dock)] sideways:grid-rows-[minmax(0,1fr)_auto] sideways:[grid-template-areas:'seats_stage_dock''seats_stage_side']",
  "wide:grid-cols-[minmax(0,1fr)_var(--side)] wide:grid-rows-[auto_minmax(0,1fr)_auto] wide:gap-x-3 wide:p-3 wide:pt-1 wide:[grid-template-areas:'seats_side''stage_side''dock_side']",
].join(" ");

/** The grid lines of an end screen: over the prompt and the hand too, unless controls lie there. */
const END_AREAS = {
  whole:
    "[--end-area:1/1/4/2] sideways:[--end-area:1/1/3/4] sideways:[--end-foot:var(--spacing-touch)]",
  stage: "[--end-area:1/1/3/2] sideways:[--end-area:1/1/3/3]",
};

/** `visibility` is inherited, so that changing it would restyle every piece on the stage. */
const COVERED = "[content-visibility:hidden] not-supports-[content-visibility:hidden]:invisible";

/** Every game's table. It fills its parent, which must have a height, and never scrolls the page. */
export function TableLayout(props: TableLayoutProps): ReactNode {
  const { seats, stage, prompt, hint, hand, panel, shortPanel, overlay, slots, tv } = props;
  const t = useKitText();
  const panelId = useId();
  const isWide = useLayout() === "wide";
  const [ownOpen, setOwnOpen] = useState<string | null>(null);
  const open = props.onOpenPanel ?? setOwnOpen;
  const openId = props.openPanel === undefined ? ownOpen : props.openPanel;
  const tabs = panel ? [panel, ...slots.panels] : slots.panels;
  const sheet = isWide || tv ? undefined : tabs.find(({ id }) => id === openId);

  return (
    <div
      style={SIDE_STYLE}
      className={clsx(
        GRID,
        END_AREAS[slots.controls ? "stage" : "whole"],
        tv && !shortPanel && "[--side:30%]!",
        props.narrowDock && !slots.controls && "[--dock:clamp(12.75rem,30%,15.5rem)]!",
      )}
    >
      {seats && (
        <div
          role="group"
          aria-label={t("seats")}
          className="grid gap-1 p-1 [grid-area:seats] grid-cols-3 has-[>:nth-child(4):last-child]:grid-cols-2 sideways:w-33 sideways:has-data-strip:w-auto sideways:grid-cols-1! sideways:content-center-safe wide:p-0 wide:pb-2"
        >
          {seats}
        </div>
      )}
      <div className="relative z-1 [grid-area:stage]">
        <div className={clsx("absolute inset-0 isolate [container-type:size]", sheet && COVERED)}>
          {stage}
        </div>
      </div>
      {overlay && <div className={sheet ? "hidden" : "contents"}>{overlay}</div>}
      <div
        className={clsx(
          "relative flex min-h-0 min-w-0 flex-col gap-1.5 p-1.5 [grid-area:dock] sideways:overflow-x-hidden sideways:overflow-y-auto wide:flex-row wide:flex-wrap wide:justify-center wide:gap-x-4 wide:gap-y-2 wide:p-0 wide:pt-3",
          sheet && "upright:py-0.75",
        )}
      >
        <div className="flex min-w-0 shrink-0 flex-col justify-center gap-1.5 wide:flex-[1_1_22rem] wide:gap-2">
          {prompt}
          {!tv && hint}
          {!tv && slots.controls}
        </div>
        {tv && slots.controls}
        {hand && !tv && (
          <div className="min-w-0 shrink-0 sideways:mt-auto wide:self-center">{hand}</div>
        )}
      </div>
      {isWide && (
        <div className="flex min-h-0 flex-col gap-3 [grid-area:side]">
          {panel && (
            <section
              aria-label={panel.title}
              tabIndex={0}
              className={clsx(
                "panel relative flex min-h-0 flex-col overflow-y-auto",
                shortPanel ? "max-h-3/5 shrink-0" : "flex-[7_1_0] tv:flex-[10_1_0]",
              )}
            >
              {panel.content}
            </section>
          )}
          {tv ? (
            slots.panels.map(({ id, title, content }) => (
              <section
                key={id}
                aria-label={title}
                className="panel flex min-h-0 flex-[3_1_0] flex-col overflow-hidden"
              >
                {content}
              </section>
            ))
          ) : (
            <Tabs
              label={t("panels")}
              tabs={slots.panels}
              className="panel min-h-50! flex-[3_1_0] overflow-hidden"
            />
          )}
        </div>
      )}
      {!isWide && !tv && (
        <div
          className={clsx("flex min-w-0 border-t bg-house-900 [grid-area:side]", overlay && "z-30")}
        >
          <TabList
            label={t("panels")}
            tabs={tabs}
            value={sheet?.id ?? null}
            onChange={(id) => open(id === openId ? null : id)}
            panelId={panelId}
            className="min-w-0 flex-1"
          />
          {sheet && (
            <IconButton
              icon="close"
              label={t("close")}
              onClick={() => open(null)}
              className="-outline-offset-2"
            />
          )}
        </div>
      )}
      {sheet && (
        <div className="panel z-10 flex min-h-0 min-w-0 animate-rise flex-col overflow-hidden [grid-area:stage] upright:rounded-none upright:border-x-0 sideways:col-start-1 sideways:m-1">
          <TabPanel id={panelId} tab={sheet} />
        </div>
      )}
    </div>
  );
}
