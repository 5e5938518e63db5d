import type { ReactNode } from "react";
import { usePreference } from "../browser/preference";
import { MUTED } from "../browser/sounds";
import { useKitText } from "../messages";
import { IconButton } from "./Button";

export function MuteButton({ className }: { readonly className?: string }): ReactNode {
  const t = useKitText();
  const [isMuted, setMuted] = usePreference(MUTED, false);
  return (
    <IconButton
      icon={isMuted ? "muted" : "sound"}
      label={t("mute")}
      aria-pressed={isMuted}
      onClick={() => setMuted(!isMuted)}
      className={className}
    />
  );
}
