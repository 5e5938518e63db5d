import { reasonOf } from "@parlour/client";
import { Button, Icon, say, Segmented, type IconName } from "@parlour/ui";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { createContext, use, useState, type ReactNode } from "react";
import { Confirm } from "../site/Confirm";
import { useExplanation } from "../site/refusals";
import { isLocalAddress } from "./addresses";
import { operator, OPERATOR_QUERIES } from "./api";
import { useOperatorText } from "./messages";

const HOURS_IN = { hour: 1, day: 24, week: 7 * 24, month: 30 * 24, year: 365 * 24 } as const;
type Length = keyof typeof HOURS_IN;
const LENGTHS = Object.keys(HOURS_IN) as Length[];

/** Something that the operator is about to do: its procedure, and that procedure's input. */
export type Action =
  | { readonly type: "removeLine" | "resetName" | "dismiss"; table: string; seq: number }
  | { readonly type: "unlist" | "close"; table: string }
  | { readonly type: "banGuest"; guest: string }
  | { readonly type: "banAddress"; address: string }
  | { readonly type: "liftBan"; kind: "guest" | "address"; subject: string };

function send(action: Action, length: Length): Promise<unknown> {
  switch (action.type) {
    case "removeLine":
    case "resetName":
    case "dismiss":
      return operator[action.type].mutate(action);
    case "unlist":
    case "close":
      return operator[action.type].mutate(action);
    case "banGuest":
      return operator.banGuest.mutate(action);
    case "banAddress":
      return operator.banAddress.mutate({ ...action, hours: HOURS_IN[length] });
    case "liftBan":
      return operator.liftBan.mutate(action);
  }
}

interface Question {
  readonly action: Action;
  /** Who or what it is done to, shown again in the dialog. */
  readonly target: ReactNode;
}

const AskContext = createContext<(question: Question) => void>(() => undefined);

/** Gives the function that asks once more about an action, and then carries it out. */
export function useAsk(): (question: Question) => void {
  return use(AskContext);
}

/** The one dialog stands above the lists, so it stays as it was asked while their rows change. */
export function Actions({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useOperatorText();
  const explain = useExplanation();
  const queries = useQueryClient();
  const [question, setQuestion] = useState<Question>();
  const [length, setLength] = useState<Length>("day");
  const { mutate } = useMutation({
    mutationFn: (action: Action) => send(action, length),
    onSuccess: (_answer, { type }) => say(t(`${type}.done`)),
    onError(error, { type }) {
      const isBadAddress = type === "banAddress" && reasonOf(error) === "bad-input";
      say(isBadAddress ? t("bans.badAddress") : explain(error));
    },
    onSettled: () => queries.invalidateQueries({ queryKey: OPERATOR_QUERIES }),
  });
  return (
    <AskContext value={setQuestion}>
      {children}
      {question && (
        <Confirm
          open
          title={t(`${question.action.type}.question`)}
          verb={t(`${question.action.type}.verb`)}
          onConfirm={() => mutate(question.action)}
          onClose={() => setQuestion(undefined)}
        >
          <div className="flex flex-col gap-3">
            <div className="rounded-lg bg-raised px-3 py-2 wrap-anywhere">
              <div className="line-clamp-4">{question.target}</div>
            </div>
            {question.action.type === "banAddress" && (
              <>
                {isLocalAddress(question.action.address) && (
                  <p role="alert" className="flex gap-2 text-sm leading-snug text-alarm">
                    <Icon name="alert" />
                    {t("bans.localAddress")}
                  </p>
                )}
                <Segmented
                  label={t("bans.length")}
                  options={LENGTHS.map((value) => ({ value, label: t(`bans.${value}`) }))}
                  value={length}
                  onChange={setLength}
                />
              </>
            )}
            <p className="text-muted">{t(`${question.action.type}.about`)}</p>
          </div>
        </Confirm>
      )}
    </AskContext>
  );
}

const ICONS: Readonly<Record<Action["type"], IconName>> = {
  removeLine: "close",
  resetName: "edit",
  dismiss: "check",
  unlist: "eyeOff",
  close: "flag",
  banGuest: "person",
  banAddress: "offline",
  liftBan: "check",
};

export function ActionButton({ action, target }: Question): ReactNode {
  const t = useOperatorText();
  const ask = useAsk();
  return (
    <Button
      data-guarded
      data-meaning={JSON.stringify(action)}
      icon={ICONS[action.type]}
      onClick={() => ask({ action, target })}
    >
      {t(`${action.type}.verb`)}
    </Button>
  );
}
