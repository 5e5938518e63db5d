import { openCardboardFile, writeCardboardFile } from "@parlour/cluedo";
import type { CardboardGame, NotesFileCode } from "@parlour/cluedo";
import { cleanText, refuseFile, refuseSize, shorten, type FileError } from "@parlour/engine";
import { Button, Dialog, saveJson, say, useKitText } from "@parlour/ui";
import { useRef, useState, type ReactNode } from "react";
import { useText } from "./messages";

export function saveGame(game: CardboardGame): void {
  saveJson("cluedo-notes.json", writeCardboardFile(game));
}

async function open(file: File): Promise<ReturnType<typeof openCardboardFile>> {
  const tooLarge = refuseSize(file.size);
  if (tooLarge) return tooLarge;
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuseFile("unreadable", "The browser could not read the file.");
  return openCardboardFile(new Uint8Array(buffer));
}

interface Opener {
  readonly chooseFile: () => void;
  /** The file's input, and what is said of a file that is refused. */
  readonly opener: ReactNode;
}

export function useOpener(onOpen: (game: CardboardGame) => void, hasGame: boolean): Opener {
  const t = useText();
  const kit = useKitText();
  const input = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState<FileError<NotesFileCode> & { readonly name: string }>();
  const close = (): void => setRefused(undefined);
  const take = async (file: File): Promise<void> => {
    const opened = await open(file);
    if ("error" in opened) {
      setRefused({ ...opened.error, name: file.name });
      return;
    }
    onOpen(opened.game);
    if (opened.hasLostTurns) say(t("file.lostTurns"));
    else if (hasGame) say(t("file.opened"), { isGood: true });
  };
  const opener = (
    <>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Emptied, so that the same file can be chosen again once it is mended.
          currentTarget.value = "";
          if (file) void take(file);
        }}
      />
      {refused && (
        <Dialog
          open
          title={t("file.refused")}
          onClose={close}
          actions={<Button onClick={close}>{kit("close")}</Button>}
        >
          <bdi className="block text-sm wrap-anywhere text-muted">
            {shorten(cleanText(refused.name), 60)}
          </bdi>
          <p className="my-2">
            {t(`file.${refused.code}`)} {hasGame && t("file.unchanged")}
          </p>
          <samp lang="en" className="block rounded-lg bg-raised px-3 py-2 text-xs wrap-anywhere">
            {cleanText(refused.message)}
          </samp>
        </Dialog>
      )}
    </>
  );
  return { chooseFile: () => input.current?.click(), opener };
}
