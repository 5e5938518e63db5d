import { LEVELS } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { MANIFESTS, useGameWords } from "@parlour/games-ui";
import { Button, Dialog, Segmented, useKitText } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { GameChoices } from "../waiting/GameChoices";
import { RolePicker } from "../waiting/RolePicker";
import { useHomeText } from "./messages";
import type { Company } from "./open-table";
import { readQuickOptions, saveQuickOptions, type QuickOptions } from "./quick-options";

interface OptionsDialogProps {
  readonly game: GameId;
  readonly onOpen: (company: Company) => void;
  readonly onClose: () => void;
}

/** Each choice is remembered as it is made, so closing the dialog loses none. */
export default function OptionsDialog({ game, onOpen, onClose }: OptionsDialogProps): ReactNode {
  const t = useHomeText();
  const kit = useKitText();
  const { title, roles, atSize } = useGameWords()(game);
  const [chosen, setChosen] = useState(() => readQuickOptions(game));
  const { min, max } = MANIFESTS[game].seats;
  const sizes = Array.from({ length: max - min + 1 }, (_, more) => min + more);
  const change = (changes: Partial<QuickOptions>): void => {
    saveQuickOptions(game, changes);
    setChosen(readQuickOptions(game));
  };
  const open = (company: Company): void => {
    onOpen(company);
    onClose();
  };
  const actions = (
    <>
      <Button
        data-guarded
        variant="quiet"
        className="text-sm phone:px-0"
        onClick={() => open("watch")}
      >
        {t("open.watch")}
      </Button>
      <Button data-guarded variant="primary" icon="play" onClick={() => open("bots")}>
        {t("options.play")}
      </Button>
    </>
  );
  return (
    <Dialog
      open
      title={t("options.title", { game: title })}
      actions={actions}
      onClose={onClose}
      className="w-xl"
    >
      <div className="grid gap-4">
        <Segmented
          label={t("options.level")}
          options={LEVELS.map((value) => ({ value, label: kit(`level.${value}`) }))}
          value={chosen.level}
          onChange={(level) => change({ level })}
          className="[&_label]:px-1"
        />
        <Segmented
          label={t("options.seats")}
          options={sizes.map((value) => ({ value, label: value }))}
          value={chosen.seats}
          description={atSize?.[chosen.seats]}
          onChange={(seats) => change({ seats })}
        />
        {roles && (
          <fieldset className="min-w-0">
            <legend className="mb-1.5 text-sm text-muted">{roles.label}</legend>
            <RolePicker
              game={game}
              value={chosen.role ?? Object.keys(roles.names)[0]}
              onChange={(role) => change({ role })}
            />
          </fieldset>
        )}
        <GameChoices game={game} help={chosen.help} options={chosen.options} onChange={change} />
      </div>
    </Dialog>
  );
}
