import { endOf, isRoom, type Place, type Walk } from "@parlour/cluedo";
import { Menu, MenuItem } from "@parlour/ui";
import { memo, type ReactNode, type SyntheticEvent } from "react";
import { nearestRoom, placeName } from "../words/sentences";
import type { Wording } from "../words/wording";
import { destinationAt } from "./Destinations";

interface ItemsProps {
  readonly words: Wording;
  readonly walks: readonly Walk[];
}

const Items = memo(function Items({ words, walks }: ItemsProps) {
  return walks
    .map(endOf)
    .map((place, index) => ({ place, index, steps: isRoom(place) ? 0 : nearestRoom(place).steps }))
    .sort((left, right) => left.steps - right.steps)
    .map(({ place, index }) => (
      <li key={index}>
        <MenuItem data-walk={index}>{placeName(words, place)}</MenuItem>
      </li>
    ));
});

interface DestinationListProps extends ItemsProps {
  readonly isPhone: boolean;
  readonly onPreview: (place: Place | undefined) => void;
  readonly onChoose: (place: Place) => void;
}

/** Every place in reach: the rooms, then the squares by how near they are to one. */
export function DestinationList({
  words,
  walks,
  isPhone,
  onPreview,
  onChoose,
}: DestinationListProps): ReactNode {
  const label = words.t("do.destinations");
  const preview = (event: SyntheticEvent): void => onPreview(destinationAt(event, walks));
  return (
    <Menu
      label={label}
      icon="list"
      face={isPhone ? undefined : label}
      className="phone:border-brass-dark phone:bg-house-900!"
    >
      <ul
        data-guarded
        onClick={(event) => {
          const place = destinationAt(event, walks);
          if (place) onChoose(place);
        }}
        onPointerOver={preview}
        onFocus={preview}
        className="text-sm"
      >
        <Items words={words} walks={walks} />
      </ul>
    </Menu>
  );
}
