"use client";

import { useMe } from "@parlour/client";
import { buttonClass, Icon, IconButton } from "@parlour/ui";
import { Ornament } from "@parlour/ui/art";
import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { UnlessBanned } from "../site/Banned";
import { NameDialog } from "../site/GuestDialogs";
import { useSiteText } from "../site/messages";
import { Page } from "../site/Page";
import { useTitle } from "../site/tab";
import { Keeping } from "./Keeping";
import { KeyForm } from "./KeyForm";
import { useMeText } from "./messages";
import { Awaited, Card, Diamond } from "./parts";
import { useDevices, useSummaries, type Summaries } from "./queries";
import { Results } from "./Results";

export function MePage(): ReactNode {
  const t = useMeText();
  const site = useSiteText();
  const me = useMe();
  useTitle(`${t("title")} · Parlour`);
  const home = (
    <a href="/" className={`${buttonClass("quiet")} text-sm phone:px-2.5`}>
      <Icon name="home" />
      <span className="max-sm:sr-only">{site("home")}</span>
    </a>
  );
  return (
    <UnlessBanned>
      <Page tools={home}>
        {!me ? <Awaited /> : me.name === null ? <Stranger /> : <Guest name={me.name} />}
      </Page>
    </UnlessBanned>
  );
}

/** A newcomer, or somebody whose cookie is gone. */
function Stranger(): ReactNode {
  const t = useMeText();
  return (
    <div className="m-auto flex w-full max-w-lg flex-col items-center gap-3 text-center wide:gap-4">
      <h1 className="font-display text-3xl font-bold wide:text-5xl">{t("title")}</h1>
      <p className="text-balance text-muted phone:text-sm">{t("stranger")}</p>
      <a href="/" className={buttonClass("primary")}>
        <Icon name="play" />
        {t("choose")}
      </a>
      <Ornament className="h-6 w-full wide:my-2" />
      <Card title={t("back.title")} className="panel w-full text-left">
        <KeyForm />
      </Card>
    </div>
  );
}

function Guest({ name }: { readonly name: string }): ReactNode {
  const { data, failureReason } = useSummaries();
  const devices = useDevices();
  return (
    <>
      <NamePlate name={name} summaries={data} lacksKey={devices.data?.keyMadeAt === null} />
      {data ? <Results summaries={data} /> : <Awaited failure={failureReason} />}
      {/* Not while the results load, or they would push it out from under a finger. */}
      {(data ?? failureReason) && <Keeping name={name} devices={devices} />}
    </>
  );
}

interface NamePlateProps {
  readonly name: string;
  readonly summaries: Summaries | undefined;
  readonly lacksKey: boolean;
}

function NamePlate({ name, summaries, lacksKey }: NamePlateProps): ReactNode {
  const t = useMeText();
  const site = useSiteText();
  const [isNaming, setNaming] = useState(false);
  const total = (figure: "played" | "won"): number =>
    Object.values(summaries ?? {}).reduce((sum, summary) => sum + summary[figure], 0);
  const isAtRisk = lacksKey && total("played") > 0;
  const initial = /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase();
  return (
    <div className="mb-4 flex flex-wrap items-center gap-x-6 gap-y-1 wide:mt-3 wide:mb-7">
      <div className="flex min-w-0 flex-[1_1_20rem] items-center gap-3 wide:gap-5">
        <Diamond
          isBrass
          className="m-3.5 size-11 text-2xl outline outline-offset-3 outline-line wide:m-4 wide:size-15 wide:text-4xl"
        >
          {initial ?? <Icon name="person" className="size-[1em]" />}
        </Diamond>
        <div className="min-w-0">
          <div className="flex items-center gap-1">
            <h1 className="min-w-0 font-display text-2xl leading-tight font-bold wrap-anywhere wide:text-5xl">
              <bdi>{name}</bdi>
            </h1>
            <IconButton icon="edit" label={site("name.change")} onClick={() => setNaming(true)} />
          </div>
          <p className="min-h-lh text-muted phone:text-sm">
            {summaries && t("tally", { played: total("played"), won: total("won") })}
          </p>
        </div>
      </div>
      <a
        href="#keeping"
        className={clsx(
          buttonClass(isAtRisk ? "secondary" : "quiet"),
          "text-sm",
          isAtRisk ? "max-sm:mt-2 max-sm:grow" : "max-sm:hidden",
        )}
      >
        <Icon name="key" />
        {t(isAtRisk ? "key.nudge" : "keeping")}
      </a>
      <NameDialog open={isNaming} onClose={() => setNaming(false)} />
    </div>
  );
}
