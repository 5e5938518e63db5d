import { repliesOf, useRequest, type Rematch, type Table } from "@parlour/client";
import { MANIFESTS } from "@parlour/games-ui";
import { Button, IconButton, lazyPart } from "@parlour/ui";
import { Suspense, useState, type ReactNode } from "react";
import { useShowRefusal } from "../site/refusals";
import { useMayTakeHost } from "../table/HostGone";
import { useTableText } from "../table/messages";
import { useSend } from "../table/requests";
import { useRematchText } from "./messages";
import { Replies, TermsLine, useTerms } from "./OfferSummary";

const TermsDialog = lazyPart(() => import("./TermsDialog"));
const GoOnDialog = lazyPart(() => import("./GoOnDialog"));
const JoinDialog = lazyPart(() => import("./JoinDialog"));

export const BUTTON_ROW =
  "flex flex-wrap justify-center gap-2 empty:hidden phone:gap-1.5 phone:*:px-2 phone:*:not-data-icon:grow phone:*:not-data-icon:[&_svg]:hidden";

interface OpenOfferProps {
  readonly old: Table;
  readonly next: Table;
  readonly rematch: Rematch;
  readonly tv: boolean;
  /** The end screen's other buttons. */
  readonly children: ReactNode;
}

/** Who asks for what, who has answered, and the viewer's choices. It sends to the next table. */
export function OpenOffer({ old, next, rematch, tv, children }: OpenOfferProps): ReactNode {
  const t = useRematchText();
  const tableText = useTableText();
  const send = useSend();
  const accepting = useRequest({ mutationFn: rematch.ask, onError: useShowRefusal() });
  const [dialog, setDialog] = useState<"terms" | "goOn" | "join">();
  const { view } = next;
  const { phase } = rematch;
  const terms = useTerms(old.view, view);
  const mayTakeHost = useMayTakeHost(next) && phase === "accepted";
  const close = (): void => setDialog(undefined);

  const asker = view.seats.find(({ id }) => id === view.hostSeat);
  const others = asker ? t("asks", { name: asker.name }) : t("hostAsks");
  const { min, max } = MANIFESTS[view.game].seats;
  const mayJoin = phase === "watching" && !tv && !view.youBarred && view.seats.length < max;
  const isWhole =
    view.seats.length >= min &&
    repliesOf(next).every(({ answer }) => !["awaited", "declined", "removed"].includes(answer));
  const accept = (
    <Button
      data-guarded
      // A change of the terms or the company makes it another offer, which has to be seen first.
      data-meaning={`${next.id} ${next.state.lastChange}`}
      variant={phase === "offered" ? "primary" : "secondary"}
      icon={accepting.isPending ? "clock" : "check"}
      onClick={() => accepting.mutate()}
    >
      {t(phase === "offered" ? "accept" : "acceptAfterAll")}
    </Button>
  );
  return (
    <div role="group" aria-label={t("title")} className="flex flex-col gap-1.5 wide:gap-2">
      <div className="flex items-center gap-1 text-left tv:text-center">
        <div aria-live="polite" className="min-w-0 flex-1">
          <p className="leading-tight font-semibold wrap-anywhere wide:font-display wide:text-lg tv:text-3xl">
            {view.youHost ? t("youAsk") : others}{" "}
            {!view.youHost && terms.some(({ isNew }) => isNew) && t("changed")}
          </p>
          <TermsLine terms={terms} />
        </div>
        {!tv && (
          <IconButton
            icon={view.youHost ? "edit" : "info"}
            label={t(view.youHost ? "terms.change" : "terms.read")}
            onClick={() => setDialog("terms")}
          />
        )}
      </div>
      <Replies next={next} />
      <div className={BUTTON_ROW}>
        {(phase === "offered" || phase === "declined") && accept}
        {mayJoin && (
          <Button variant="primary" icon="plus" onClick={() => setDialog("join")}>
            {t("joinIn")}
          </Button>
        )}
        {view.youHost && (
          <Button
            data-guarded
            variant={view.seats.some(({ reserved }) => reserved) ? "secondary" : "primary"}
            onClick={() => (isWhole ? send({ type: "start" }) : setDialog("goOn"))}
          >
            {t(isWhole ? "start" : "goOn")}
          </Button>
        )}
        {mayTakeHost && (
          <Button data-guarded onClick={() => send({ type: "takeHost" })}>
            {tableText("takeHost")}
          </Button>
        )}
        {(phase === "offered" || phase === "accepted") && (
          <Button data-guarded onClick={() => send({ type: "leave" })}>
            {t(view.youHost ? "withdraw" : "decline")}
          </Button>
        )}
        {children}
      </div>
      <Suspense>
        {dialog === "terms" && <TermsDialog onClose={close} />}
        {dialog === "goOn" && view.youHost && <GoOnDialog next={next} onClose={close} />}
        {dialog === "join" && <JoinDialog onClose={close} />}
      </Suspense>
    </div>
  );
}
