import type { Table } from "@parlour/client";
import { awaitedOwner, guestSeats, type SeatId } from "@parlour/table";
import { Button, Icon, Menu, MenuItem, playSound, SOUNDS } from "@parlour/ui";
import { useEffect, useRef, type ReactNode } from "react";
import { useLocalText } from "./messages";
import "./curtain.css";

interface CurtainProps {
  readonly table: Table;
  readonly onLift: (seat: SeatId) => void;
}

/** Hangs where a hand would lie, and asks for the device to be passed to whoever is awaited. */
export function Curtain({ table: { state, view }, onLift }: CurtainProps): ReactNode {
  const t = useLocalText();
  const awaited = awaitedOwner(state);
  const person = awaited === null ? undefined : view.seats[awaited];
  const isAnswer = state.play !== undefined && state.rules.onTurn(state.play) !== awaited;
  const id = person?.id;
  const curtain = useRef<HTMLElement>(null);
  // Not the button: one more press of the last player's key would show them the next one's cards.
  useEffect(() => {
    if (document.activeElement === document.body) curtain.current?.focus();
    if (id) playSound(SOUNDS.turn);
  }, [id]);

  return (
    <section
      ref={curtain}
      tabIndex={-1}
      aria-label={t("curtain.title")}
      className="curtain flex min-h-14 flex-wrap items-center gap-x-1.5 gap-y-1 rounded-t-xl pt-1 pr-1 pb-2 pl-3 text-ivory shadow-piece outline-none wide:min-h-22 wide:gap-x-3 wide:px-5"
    >
      <p
        role="status"
        className="min-w-0 flex-[1_1_7rem] text-xs leading-tight sideways:basis-full wide:text-base"
      >
        {t(person ? (isAnswer ? "curtain.forAnswer" : "curtain.forTurn") : "curtain.down")}{" "}
        {person && (
          <bdi className="block font-display text-lg leading-none font-bold wrap-anywhere wide:text-3xl wide:leading-tight">
            {person.name}
          </bdi>
        )}
      </p>
      {person && (
        <Button
          data-guarded
          data-meaning={person.id}
          variant="primary"
          aria-label={t("curtain.liftNamed", { name: person.name })}
          onClick={() => onLift(person.id)}
          className="upright:px-2.5 sideways:grow wide:min-h-12 wide:px-8 wide:text-lg"
        >
          {t("curtain.lift")}
        </Button>
      )}
      <Menu
        label={t("curtain.look")}
        face={<Icon name="eye" className="size-5.5" />}
        className="border-transparent! bg-transparent! px-0! text-brass-light!"
      >
        <p className="eyebrow py-2">{t("curtain.look")}</p>
        {guestSeats(view).map((seat) => (
          <MenuItem key={seat.id} data-guarded icon="person" onClick={() => onLift(seat.id)}>
            <bdi className="truncate">{seat.name}</bdi>
          </MenuItem>
        ))}
      </Menu>
    </section>
  );
}
