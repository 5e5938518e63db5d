export { ARROWS } from "./browser/arrows";
export { copyText } from "./browser/clipboard";
export { useFriendsOrigin, type ServerAddresses } from "./browser/friends-origin";
export { lazyPart } from "./browser/lazy-part";
export { prefersReducedMotion, useLayout, useReducedMotion, type Layout } from "./browser/media";
export {
  clearPreferences,
  preferenceKeys,
  readPreference,
  usePreference,
  writePreference,
} from "./browser/preference";
export { saveJson, saveText } from "./browser/save";
export { loadPart } from "./browser/parts";
export { startWorker } from "./browser/service-worker";
export { playSound, SOUNDS, type Sound } from "./browser/sounds";
export { type Size, useSize } from "./browser/useSize";
export { Button, buttonClass, IconButton, type ButtonVariant } from "./controls/Button";
export { Dialog } from "./controls/Dialog";
export { Drawer } from "./controls/Drawer";
export { Brand, HomeLink } from "./controls/HomeLink";
export { Icon, type IconName } from "./controls/Icon";
export { LanguageSwitch } from "./controls/LanguageSwitch";
export { Menu, MenuItem, MenuLink } from "./controls/Menu";
export { say } from "./controls/MessageLine";
export { MuteButton } from "./controls/MuteButton";
export { Notice } from "./controls/Notice";
export { ProgressBar } from "./controls/ProgressBar";
export { Segmented } from "./controls/Segmented";
export { Switch } from "./controls/Switch";
export { TabList } from "./controls/Tabs";
export { TextField } from "./controls/TextField";
export type * from "./gallery";
export { isReadyAt } from "./guard/page";
export { catalogue, listOf, type Translation, type Translator } from "./language/catalogue";
export { LOCALE_SCRIPT, LOCALES, useKnownLocale, useLocale, type Locale } from "./language/locale";
export * from "./manifest";
export { useKitText } from "./messages";
export { ParlourRoot } from "./ParlourRoot";
export type * from "./replay";
export type * from "./scene";
export { Announcer } from "./table/Announcer";
export { EndCorner, EndScreen } from "./table/EndScreen";
export { Following } from "./table/following";
export { HintsSwitch, Hint, type HintText } from "./table/Hint";
export { Log, type LogNote } from "./table/Log";
export { EvidenceInLog, type LogEvidence } from "./table/LogLine";
export { Afterword, Prompt } from "./table/Prompt";
export { SeatName } from "./table/SeatName";
export { SeatPlate } from "./table/SeatPlate";
export { stageWidth, TableLayout } from "./table/TableLayout";
export { TvPicture } from "./table/TvPicture";
