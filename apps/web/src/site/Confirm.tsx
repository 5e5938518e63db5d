import { Button, Dialog, useKitText } from "@parlour/ui";
import type { ReactNode } from "react";

interface ConfirmProps {
  readonly open: boolean;
  readonly title: string;
  /** What the button that goes ahead says. */
  readonly verb: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks once more before something that cannot be undone. */
export function Confirm({ verb, onConfirm, ...dialog }: ConfirmProps): ReactNode {
  const kit = useKitText();
  const confirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button data-autofocus onClick={dialog.onClose}>
        {kit("cancel")}
      </Button>
      <Button data-guarded variant="danger" onClick={confirm}>
        {verb}
      </Button>
    </>
  );
  return <Dialog {...dialog} actions={actions} />;
}
