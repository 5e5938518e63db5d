import type { DevicesView, DeviceView } from "@parlour/api";
import { useClient, useRequest } from "@parlour/client";
import { Button, Icon, IconButton, say } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { Confirm } from "../site/Confirm";
import { DeviceDialog } from "../site/GuestDialogs";
import { useSiteText } from "../site/messages";
import { useShowRefusal } from "../site/refusals";
import { useDayName } from "./dates";
import { useMeText } from "./messages";
import { Card } from "./parts";

const HANDHELD: readonly unknown[] = ["iPhone", "iPad", "Android"];

type Leaver = DeviceView | "others";

interface DevicesProps extends DevicesView {
  readonly onChange: () => void;
}

export function Devices({ devices, keyMadeAt, onChange }: DevicesProps): ReactNode {
  const t = useMeText();
  const site = useSiteText();
  const dayOf = useDayName();
  const client = useClient();
  const [isAdding, setAdding] = useState(false);
  const [leaver, setLeaver] = useState<Leaver>();
  const signingOut = useRequest({
    async mutationFn(who: Leaver) {
      const { session } = client.api;
      if (who === "others") await session.signOutOthers.mutate();
      else if (who.isThis) await client.signOut(who.id);
      else await session.signOut.mutate({ device: who.id });
      if (who === "others" || !who.isThis) onChange();
      say(t("devices.done"), { isGood: true });
    },
    onError: useShowRefusal(),
  });
  const nameOf = ({ browser, system }: DeviceView): string =>
    browser && system
      ? t("devices.name", { browser, system })
      : (browser ?? system ?? t("devices.unknown"));
  const titleOf = (who: Leaver): string => {
    if (who === "others") return t("devices.ask.others");
    return who.isThis ? t("devices.ask.this") : t("devices.ask.one", { device: nameOf(who) });
  };
  const warningOf = (who: Leaver): ReactNode => {
    if (who === "others" || !who.isThis)
      return t(keyMadeAt ? "devices.after.key" : "devices.after.link");
    if (keyMadeAt) return t("devices.after.byKey");
    return (
      <p className="text-alarm">
        {t(devices.length > 1 ? "devices.after.byLink" : "devices.after.lost")}
      </p>
    );
  };
  return (
    <Card title={t("devices.title")}>
      <ul className="divide-y divide-line/50">
        {devices.map((device) => {
          const { id, system, isThis, firstSeenAt, lastSeenAt } = device;
          return (
            <li key={id} className="flex items-center gap-3 py-1.5">
              <Icon
                name={HANDHELD.includes(system) ? "tablet" : "tv"}
                className="size-6 text-accent"
              />
              <div className="min-w-0 flex-1">
                <p>{nameOf(device)}</p>
                {isThis ? (
                  <p className="text-xs text-good">{t("devices.this")}</p>
                ) : (
                  <p className="text-xs text-muted">
                    {firstSeenAt && lastSeenAt
                      ? t("devices.seen", { first: dayOf(firstSeenAt), last: dayOf(lastSeenAt) })
                      : t("devices.unseen")}
                  </p>
                )}
              </div>
              <IconButton
                data-guarded
                data-meaning={id}
                icon="leave"
                label={t("devices.signOut", { device: nameOf(device) })}
                onClick={() => setLeaver(device)}
              />
            </li>
          );
        })}
      </ul>
      <div className="mt-auto flex flex-wrap gap-2 pt-3 text-sm *:grow">
        <Button icon="link" onClick={() => setAdding(true)}>
          {site("device.offer")}
        </Button>
        {devices.length > 2 && (
          <Button variant="quiet" onClick={() => setLeaver("others")}>
            {t("devices.others")}
          </Button>
        )}
      </div>
      <DeviceDialog
        open={isAdding}
        onClose={() => {
          setAdding(false);
          onChange();
        }}
      />
      {leaver && (
        <Confirm
          open
          title={titleOf(leaver)}
          verb={t("devices.verb")}
          onConfirm={() => signingOut.mutate(leaver)}
          onClose={() => setLeaver(undefined)}
        >
          {warningOf(leaver)}
        </Confirm>
      )}
    </Card>
  );
}
