import { gameStore } from "@parlour/local";
import { Button, saveJson, say } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { Confirm } from "../site/Confirm";
import { useLocalText } from "./messages";

interface DeleteDialogProps {
  readonly id: string;
  readonly open: boolean;
  readonly onClose: () => void;
  readonly onDeleted?: () => void;
}

export function DeleteDialog({ id, onDeleted, ...dialog }: DeleteDialogProps): ReactNode {
  const t = useLocalText();
  const remove = (): void =>
    void gameStore.delete(id).then(onDeleted, () => say(t("fault.no-storage.title")));
  return (
    <Confirm {...dialog} title={t("delete.title")} verb={t("delete.verb")} onConfirm={remove}>
      {t("delete.about")}
    </Confirm>
  );
}

/** What can still be done with a game that does not open. */
export function Salvage({ id, onDeleted }: Pick<DeleteDialogProps, "id" | "onDeleted">): ReactNode {
  const t = useLocalText();
  const [isDeleting, setDeleting] = useState(false);
  const download = (): void =>
    void gameStore
      .read(id)
      .then((stored) => saveJson(`parlour-saved-${id}.json`, `${JSON.stringify(stored)}\n`))
      .catch(() => say(t("unreadable")));
  return (
    <>
      <Button icon="download" onClick={download}>
        {t("download")}
      </Button>
      <Button icon="close" onClick={() => setDeleting(true)}>
        {t("delete.verb")}
      </Button>
      <DeleteDialog
        id={id}
        open={isDeleting}
        onClose={() => setDeleting(false)}
        onDeleted={onDeleted}
      />
    </>
  );
}
