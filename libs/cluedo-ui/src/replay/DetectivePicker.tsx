import type { Seat } from "@parlour/engine";
import { Segmented } from "@parlour/ui";
import { memo, type ReactNode } from "react";
import { Portrait } from "../art/Portrait";
import type { Detective } from "./detectives";

interface DetectivePickerProps {
  readonly label: string;
  readonly detectives: readonly Detective[];
  readonly value: Seat | null;
  readonly onChange: (seat: Seat | null) => void;
  /** What `null` is called, if it can be chosen. */
  readonly nobody?: string;
}

export const DetectivePicker = memo(function DetectivePicker(
  props: DetectivePickerProps,
): ReactNode {
  const { label, detectives, value, onChange, nobody } = props;
  const faces = detectives.map(({ name, suspect }, seat) => ({
    value: seat,
    label: (
      <>
        <span
          aria-hidden
          className="pointer-events-none -mx-1.5 size-8 overflow-hidden rounded-full"
        >
          <Portrait suspect={suspect} className="size-full" />
        </span>
        <span className="sr-only">{name}</span>
      </>
    ),
  }));
  return (
    <Segmented<Seat | null>
      hideLabel
      label={label}
      value={value}
      onChange={onChange}
      options={nobody === undefined ? faces : [{ value: null, label: nobody }, ...faces]}
      description={value === null ? undefined : detectives[value]?.name}
    />
  );
});
