import { isSlow, ownSeat, type TableView } from "@parlour/table";
import { Icon, Switch } from "@parlour/ui";
import type { ReactNode } from "react";
import { useNoticeText } from "../notices/messages";
import { useNoticeChoice } from "../notices/permission";
import { useSubscription } from "../notices/subscription";

/** Where notifications cannot work, it says instead what would make them. */
export function NotificationSwitch(): ReactNode {
  const t = useNoticeText();
  const { isOn, obstacle, choose } = useNoticeChoice();
  const reach = useSubscription(isOn);
  if (obstacle) {
    return (
      <p role="status" className="py-1">
        {t("cannot")}
        <span className="block text-sm leading-snug text-muted">{t(obstacle)}</span>
      </p>
    );
  }
  return (
    <Switch
      label={t("label")}
      description={t(reach)}
      checked={isOn}
      onChange={(on) => void choose(on)}
    />
  );
}

/** For someone who has sat down to a game over hours or days. */
export function NotificationOffer({ view }: { readonly view: TableView }): ReactNode {
  const t = useNoticeText();
  if (!isSlow(view) || !ownSeat(view)) return null;
  return (
    <section aria-label={t("slow")} className="panel px-4 pt-4 pb-3">
      <h2 className="eyebrow mb-1 flex items-center gap-2">
        <Icon name="bell" className="size-4" />
        {t("slow")}
      </h2>
      <NotificationSwitch />
    </section>
  );
}
