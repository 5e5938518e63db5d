import { useEffect, type ReactNode } from "react";
import { readPreference, usePreference, writePreference } from "../browser/preference";
import { IconButton } from "../controls/Button";
import { Icon } from "../controls/Icon";
import { say } from "../controls/MessageLine";
import { Switch } from "../controls/Switch";
import { useKitText } from "../messages";

const HINTS = "hints";
const SEEN = "hints.seen";
/** A hint that left sooner than this cannot have been read, so it will come again. */
const READING_MS = 2000;

export interface HintText {
  /** Unique among all games, with no spaces: `GAME.topic`. */
  readonly id: string;
  readonly text: string;
}

function markSeen(id: string): void {
  writePreference(SEEN, `${readPreference(SEEN, "")} ${id}`);
}

/**
 * Of the hints that apply at this moment, shows the first that this browser has not seen. It is as
 * tall as the longest of them, so that the table stays still when one gives way to another.
 */
export function Hint({ hints }: { readonly hints: readonly (HintText | false)[] }): ReactNode {
  const t = useKitText();
  const [isOn, setOn] = usePreference(HINTS, true);
  const seen = usePreference(SEEN, "")[0].split(" ");
  const applying = hints.filter((each) => each !== false);
  const hint = isOn && applying.find((each) => !seen.includes(each.id));
  const id = hint ? hint.id : undefined;
  useEffect(() => {
    if (id === undefined) return;
    const since = performance.now();
    return () => {
      if (performance.now() - since >= READING_MS) markSeen(id);
    };
  }, [id]);
  const turnOff = (): void => {
    setOn(false);
    say(t("hint.turnedOff"));
  };

  return (
    <div aria-live="polite" className="empty:absolute">
      {hint && (
        <div
          role="note"
          aria-label={t("hint.title")}
          className="flex items-center gap-2 rounded-lg bg-house-700 pl-2.5 text-xs leading-tight wide:pl-4 wide:text-sm"
        >
          <Icon name="hint" className="size-4.5 text-accent sideways:hidden" />
          <div className="grid min-w-0 flex-1 items-center py-1 *:col-1 *:row-1">
            <p>{hint.text}</p>
            {applying.map((each) => (
              <span
                key={each.id}
                data-text={each.text}
                className="invisible before:content-[attr(data-text)]"
              />
            ))}
          </div>
          <IconButton icon="close" label={t("hint.off")} onClick={turnOff} />
        </div>
      )}
    </div>
  );
}

/** For the table's menu. Turning hints back on starts them afresh. */
export function HintsSwitch(): ReactNode {
  const t = useKitText();
  const [isOn, setOn] = usePreference(HINTS, true);
  const change = (on: boolean): void => {
    if (on) writePreference(SEEN, "");
    setOn(on);
  };
  return <Switch label={t("hint.setting")} checked={isOn} onChange={change} />;
}
