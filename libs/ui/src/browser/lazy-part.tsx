import { lazy, useEffect, useEffectEvent, useState } from "react";
import type { ComponentType, ReactNode } from "react";
import { say } from "../controls/MessageLine";
import { useKitText } from "../messages";
import { reloadIfOutdated } from "./parts";

/**
 * Like `lazy`, for a dialog or a piece that the page can do without. If it does not load, a line
 * says so, its `onClose` is called, and the page carries on. The next one to be shown tries again.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const attempt = (): ComponentType<Props> =>
    lazy(() => load().catch(() => ({ default: Missing as ComponentType<Props> })));
  let latest = attempt();
  const forgetFailure = (): void => {
    latest = attempt();
  };

  function Missing({ onClose }: { readonly onClose?: () => void }): ReactNode {
    const t = useKitText();
    const giveUp = useEffectEvent(() => {
      forgetFailure();
      reloadIfOutdated().catch(() => undefined);
      say(t("notLoaded"));
      onClose?.();
    });
    useEffect(() => giveUp(), []);
    return null;
  }

  return function LazyPart(props: Props): ReactNode {
    // Or one that had failed would try again at every render.
    const [Part] = useState(() => latest);
    return <Part {...props} />;
  };
}
