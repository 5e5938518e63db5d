import type { DevicesView } from "@parlour/api";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Shelf } from "../home/Shelf";
import { MyDataButtons } from "../privacy/my-data";
import { Devices } from "./Devices";
import { KeyCard } from "./KeyCard";
import { useMeText } from "./messages";
import { Awaited, Card } from "./parts";

interface KeepingProps {
  readonly name: string;
  readonly devices: UseQueryResult<DevicesView>;
}

/** What keeps a guest who has no account: the key, the devices and the data. */
export function Keeping({ name, devices }: KeepingProps): ReactNode {
  const t = useMeText();
  const { data, failureReason, refetch } = devices;
  const refresh = (): void => void refetch();
  // Another tab may switch to another guest, who must not be shown this one's new key as their own.
  const session = data?.devices.find(({ isThis }) => isThis)?.id;
  return (
    <div id="keeping">
      <Shelf title={t("keeping")} className="mt-8 wide:mt-12">
        <div className="grid gap-3 md:grid-cols-2 wide:gap-4">
          {data ? (
            <>
              <KeyCard key={session} name={name} madeAt={data.keyMadeAt} onChange={refresh} />
              <Devices {...data} onChange={refresh} />
            </>
          ) : (
            <div className="col-span-full">
              <Awaited failure={failureReason} />
            </div>
          )}
          <Card title={t("data.title")} className="panel col-span-full">
            <div className="flex flex-wrap items-center gap-2 text-sm max-md:[&>button]:grow">
              <p className="flex-[100_1_20rem] pr-4 text-muted">{t("data.about")}</p>
              <MyDataButtons />
            </div>
          </Card>
        </div>
      </Shelf>
    </div>
  );
}
