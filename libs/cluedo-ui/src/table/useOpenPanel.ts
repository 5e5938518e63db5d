import { useState } from "react";

/** Which panel covers a phone's board. It gives way each time the board comes to be needed. */
export function useOpenPanel(needsBoard: boolean): [string | null, (id: string | null) => void] {
  const [open, setOpen] = useState<string | null>(null);
  const [neededBoard, setNeededBoard] = useState(needsBoard);
  if (needsBoard !== neededBoard) {
    setNeededBoard(needsBoard);
    if (needsBoard) setOpen(null);
  }
  return [open, setOpen];
}
