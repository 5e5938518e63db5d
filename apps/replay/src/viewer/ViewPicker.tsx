import type { PointOfView } from "@parlour/engine";
import { Icon, Menu, MenuItem, type IconName, type SeatView } from "@parlour/ui";
import { memo } from "react";
import { useText } from "../messages";

interface ViewPickerProps {
  readonly seats: readonly SeatView[];
  readonly view: PointOfView;
  readonly onChange: (view: PointOfView) => void;
  /** What seeing everything turns up in this game. */
  readonly secrets: string;
}

interface Choice {
  readonly value: PointOfView;
  readonly icon: IconName;
  readonly name: string;
  readonly about?: string;
}

export const ViewPicker = memo(function ViewPicker(props: ViewPickerProps) {
  const { seats, view, onChange, secrets } = props;
  const t = useText();
  const choices: Choice[] = [
    { value: "all", icon: "eye", name: t("view.all"), about: secrets },
    { value: null, icon: "tv", name: t("view.spectator"), about: t("view.spectatorAbout") },
    ...seats.map(({ name, bot }, value): Choice => {
      return { value, name, icon: bot === undefined ? "person" : "bot" };
    }),
  ];
  const chosen = choices.find(({ value }) => value === view);
  return (
    <Menu
      label={t("view.label", { name: chosen?.name ?? "" })}
      className="justify-start! gap-1.5! px-2.5! text-sm upright:flex-1  wide:max-w-80"
      face={
        <>
          <Icon name="eye" className="size-5 text-accent" />
          <span className="shrink-0 text-muted phone:hidden">{t("view.title")}</span>
          <bdi className="truncate sideways:hidden">{chosen?.name}</bdi>
          <Icon name="down" className="ml-auto size-4 sideways:hidden" />
        </>
      }
    >
      <p className="eyebrow py-2">{t("view.heading")}</p>
      {choices.map(({ value, icon, name, about }) => (
        <MenuItem
          key={String(value)}
          icon={icon}
          aria-pressed={value === view}
          onClick={() => onChange(value)}
        >
          <span className="min-w-0 flex-1 py-1">
            <bdi className="block truncate">{name}</bdi>
            {about && <span className="block text-sm leading-snug text-muted">{about}</span>}
          </span>
          {value === view && <Icon name="check" className="size-5 text-accent" />}
        </MenuItem>
      ))}
    </Menu>
  );
});
