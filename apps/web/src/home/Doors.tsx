import { liveliestTable, useClient, useRequest } from "@parlour/client";
import { itemAt } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games-ui";
import { Button, buttonClass, Icon, type IconName } from "@parlour/ui";
import type { ReactNode } from "react";
import { nextToWatch } from "../gallery/watching";
import { goTo } from "../site/addresses";
import { useShowRefusal } from "../site/refusals";
import { useHomeText } from "./messages";
import { useTableLayer } from "./open-table";

const DOORS = [
  ["case", "search"],
  ["notebook", "edit"],
] as const satisfies readonly (readonly [string, IconName])[];

function Watch(): ReactNode {
  const t = useHomeText();
  const client = useClient();
  const lay = useTableLayer();
  const { mutate, isPending } = useRequest({
    async mutationFn() {
      const layBots = (): Promise<string> => lay({ game: itemAt(GAME_IDS, 0), company: "watch" });
      const table = await liveliestTable(client);
      const address = await nextToWatch({ table, unattended: 0, layBots });
      if (address) await goTo(address);
    },
    onError: useShowRefusal(),
  });
  return (
    <Button
      data-guarded
      variant="quiet"
      icon={isPending ? "clock" : "eye"}
      onClick={() => mutate()}
    >
      {t("doors.watch")}
    </Button>
  );
}

/** What there is to do besides playing. */
export function Doors(): ReactNode {
  const t = useHomeText();
  return (
    <nav
      aria-label={t("doors.label")}
      className="mt-3 flex flex-wrap justify-center gap-x-2 text-sm wide:mt-5"
    >
      <Watch />
      {DOORS.map(([page, icon]) => (
        <a key={page} href={`/${page}`} className={buttonClass("quiet")}>
          <Icon name={icon} />
          {t(`doors.${page}`)}
        </a>
      ))}
    </nav>
  );
}
