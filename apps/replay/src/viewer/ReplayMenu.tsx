import {
  copyText,
  Dialog,
  saveJson,
  Drawer,
  IconButton,
  LanguageSwitch,
  Menu,
  MenuItem,
  MuteButton,
  say,
  Switch,
  TextField,
  useLayout,
} from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { useText } from "../messages";
import type { Replay } from "../opening/open";
import { KeysHelp } from "./KeysHelp";
import { useLink } from "./useLink";
import type { Playback } from "./usePlayback";

function downloadRecord({ source, id, record }: Replay): void {
  const name = "file" in source ? id : `${id}-${"table" in source ? source.table : source.local}`;
  saveJson(`parlour-${name}.json`, `${JSON.stringify(record)}\n`);
}

interface ReplayMenuProps {
  readonly replay: Replay;
  readonly playback: Playback;
  /** This moment's address, if anyone else could open it. */
  readonly address: string | undefined;
  readonly onChooseFile: () => void;
}

export function ReplayMenu(props: ReplayMenuProps): ReactNode {
  const { replay, playback, address, onChooseFile } = props;
  const { source } = replay;
  const t = useText();
  const isWide = useLayout() === "wide";
  const [sheet, setSheet] = useState<"rules" | "keys">();
  const [uncopied, setUncopied] = useState<string>();
  const close = (): void => setSheet(undefined);

  const link = useLink(address);
  const copy = async (text: string): Promise<void> => {
    if (await copyText(text)) say(t("link.copied"));
    else setUncopied(text);
  };
  const sharing = [
    ...(link ? [{ icon: "link", label: t("link.copy"), act: () => void copy(link) } as const] : []),
    { icon: "download", label: t("file.download"), act: () => downloadRecord(replay) } as const,
  ];
  const settings = (
    <>
      <MuteButton />
      <LanguageSwitch />
    </>
  );

  return (
    <>
      {isWide &&
        sharing.map(({ icon, label, act }) => (
          <IconButton key={icon} icon={icon} label={label} onClick={act} />
        ))}
      {isWide && settings}
      <Menu label={t("menu")}>
        {!isWide &&
          sharing.map(({ icon, label, act }) => (
            <MenuItem key={icon} icon={icon} onClick={act}>
              {label}
            </MenuItem>
          ))}
        {"table" in source && (
          <MenuItem icon="people" onClick={() => location.assign(`/t/${source.table}`)}>
            {t("toTable")}
          </MenuItem>
        )}
        <MenuItem icon="upload" onClick={onChooseFile}>
          {t("file.open")}
        </MenuItem>
        <MenuItem icon="book" onClick={() => setSheet("rules")}>
          {t("rules")}
        </MenuItem>
        <MenuItem icon="info" onClick={() => setSheet("keys")}>
          {t("keys.title")}
        </MenuItem>
        <Switch
          label={t("ahead.label")}
          description={t("ahead.about")}
          checked={playback.horizon === playback.end}
          disabled={playback.at === playback.end}
          onChange={playback.lookAhead}
          className="mt-1 rounded-none! border-t py-2!"
        />
        {!isWide && <div className="flex justify-between border-t pt-1">{settings}</div>}
      </Menu>
      <Drawer open={sheet === "rules"} onClose={close} title={t("rules")}>
        <replay.ui.Rulebook />
      </Drawer>
      <Dialog open={sheet === "keys"} onClose={close} title={t("keys.title")}>
        <KeysHelp game={replay.game} />
      </Dialog>
      <Dialog open={!!uncopied} onClose={() => setUncopied(undefined)} title={t("link.title")}>
        <TextField
          readOnly
          data-autofocus
          label={t("link.byHand")}
          value={uncopied}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </Dialog>
    </>
  );
}
