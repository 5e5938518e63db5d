import type { CardboardGame, Seating } from "@parlour/cluedo";
import { Brand, Button, LanguageSwitch, Notice, saveJson, say } from "@parlour/ui";
import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { useOpener } from "./files";
import { useText } from "./messages";
import { Setup } from "./Setup";
import { GameScreen } from "./GameScreen";
import { keepGame, outlastsPage, replaceGame, useKeptGame } from "./storage";

/** Not the site's frame, which speaks of the server: this page needs none. */
function Frame({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto flex min-h-dvh max-w-6xl flex-col px-3 wide:px-6">
      <header className="flex items-center py-1.5 wide:py-3">
        <Brand />
        <LanguageSwitch />
      </header>
      <main className="flex flex-1 flex-col">{children}</main>
    </div>
  );
}

const never = (): (() => void) => () => undefined;

/** The notebook for a cardboard table. */
export function Cardboard(): ReactNode {
  const t = useText();
  const { text, game } = useKeptGame();
  const isAtRisk = game !== undefined && !outlastsPage(text);
  useEffect(() => {
    if (isAtRisk) say(t("unkept"));
  }, [isAtRisk, t]);
  const [settingUp, setUp] = useState<"new" | "change">();
  // Counts the games that have been put in place, as each starts with no draft and nothing to undo.
  const [serial, setSerial] = useState(0);
  const begin = (next: CardboardGame): void => {
    replaceGame(next);
    setSerial(serial + 1);
    setUp(undefined);
  };
  const { chooseFile, opener } = useOpener(begin, game !== undefined);
  // The exported page cannot know what this browser keeps.
  const isInBrowser = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  if (!isInBrowser) return null;

  const changing = settingUp === "change" ? game : undefined;
  const seat = (seating: Seating): void => {
    if (!changing) {
      begin({ ...seating, entries: [], marks: {} });
      return;
    }
    keepGame({ ...changing, ...seating });
    setUp(undefined);
  };

  const screen = (): ReactNode => {
    if (game && !settingUp) {
      const { players, you, hand, faceUp } = game;
      return (
        <GameScreen
          key={JSON.stringify([serial, players, you, hand, faceUp])}
          game={game}
          onChangeSeating={() => setUp("change")}
          onNewGame={() => setUp("new")}
          onOpenFile={chooseFile}
          onGoBackTo={begin}
        />
      );
    }
    if (text && !game && !settingUp) {
      const actions = (
        <>
          <Button icon="download" onClick={() => saveJson("cluedo-notebook.json", text)}>
            {t("unreadable.download")}
          </Button>
          <Button variant="primary" onClick={() => setUp("new")}>
            {t("menu.new")}
          </Button>
        </>
      );
      return (
        <Frame>
          <Notice page kind="error" title={t("unreadable.title")} actions={actions}>
            {t("unreadable.about")}
          </Notice>
        </Frame>
      );
    }
    return (
      <Frame>
        <Setup
          from={game}
          isNew={!changing}
          onDone={seat}
          onCancel={game && (() => setUp(undefined))}
          onOpenFile={chooseFile}
        />
      </Frame>
    );
  };
  return (
    <>
      {screen()}
      {opener}
    </>
  );
}
