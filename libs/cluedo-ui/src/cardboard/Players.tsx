import { CARDBOARD_PLAYERS, DEALT_CARDS, sparesIn, SUSPECTS } from "@parlour/cluedo";
import type { Player, Seating } from "@parlour/cluedo";
import { MAX_NAME, range, type Seat } from "@parlour/engine";
import { Dialog, Segmented, TextField } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { Avatar } from "../cards/Illustration";
import { withPawn, withPlayer, withPlayerCount } from "./seating";
import type { Words } from "./words";

interface PlayersProps {
  readonly words: Words;
  readonly seating: Seating;
  /** Entries speak of the players by their places. */
  readonly isCountFixed: boolean;
  readonly onChange: (seating: Seating) => void;
}

const { min, max } = CARDBOARD_PLAYERS;
const COUNTS = range(max - min + 1).map((more) => ({ value: min + more, label: min + more }));
const SIZES = range(DEALT_CARDS - 1).map((size) => size + 1);
const COLUMNS = "grid grid-cols-[2.75rem_1fr_3.5rem_2.75rem] items-center gap-1.5";

/** Who plays, in turn order: each one's pawn, name and number of cards, and which is you. */
export function Players({ words, seating, isCountFixed, onChange }: PlayersProps): ReactNode {
  const { own, card } = words;
  const { players, you } = seating;
  const [choosing, choosePawnOf] = useState<Seat>();
  const row = ({ name, suspect, handSize }: Player, seat: Seat): ReactNode => {
    const number = seat + 1;
    return (
      <li key={seat} className={COLUMNS}>
        <button
          type="button"
          aria-label={own("setup.pawn", { number, suspect: card(suspect, "title") })}
          onClick={() => choosePawnOf(seat)}
          className="rounded-full"
        >
          <Avatar suspect={suspect} className="size-touch" />
        </button>
        <TextField
          hideLabel
          label={own("setup.name", { number })}
          placeholder={card(suspect, "short")}
          value={name}
          maxLength={MAX_NAME}
          autoComplete="off"
          autoCapitalize="words"
          onChange={({ target }) => onChange(withPlayer(seating, seat, { name: target.value }))}
        />
        <select
          aria-label={own("setup.size", { number })}
          value={handSize}
          onChange={({ target }) =>
            onChange(withPlayer(seating, seat, { handSize: Number(target.value) }))
          }
          className="min-h-touch rounded-lg border border-accent/45 bg-house-800 pl-2"
        >
          {SIZES.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </select>
        <label className="relative grid size-touch place-items-center">
          <input
            type="radio"
            name="you"
            aria-label={own("setup.isYou", { number })}
            checked={seat === you}
            onChange={() => onChange({ ...seating, you: seat })}
            className="peer absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
          />
          <span className="size-6 rounded-full border-2 border-accent/60 bg-clip-content p-0.75 peer-checked:border-accent peer-checked:bg-accent forced-colors:peer-checked:border-8" />
        </label>
      </li>
    );
  };
  return (
    <section aria-label={own("setup.players")} className="space-y-2">
      <h2 className="eyebrow">{own("setup.players")}</h2>
      <Segmented
        hideLabel
        label={own("setup.count")}
        options={COUNTS}
        value={players.length}
        disabled={isCountFixed}
        onChange={(count) => onChange(withPlayerCount(seating, count))}
        description={own(isCountFixed ? "setup.fixed" : "setup.order")}
      />
      <p aria-hidden className={`${COLUMNS} mb-1 text-center text-sm text-muted`}>
        <span className="col-3">{own("setup.cards")}</span>
        <span>{own("you")}</span>
      </p>
      <ol className="space-y-1.5">{players.map(row)}</ol>
      {players.length === min && (
        <p className="text-sm text-muted">
          {own("setup.spares", { count: Math.max(0, sparesIn(seating)) })}
        </p>
      )}
      {choosing !== undefined && (
        <Dialog open title={own("setup.whichPawn")} onClose={() => choosePawnOf(undefined)}>
          <div className="grid grid-cols-3 gap-2">
            {SUSPECTS.map((suspect) => (
              <button
                key={suspect}
                type="button"
                aria-pressed={suspect === players[choosing]?.suspect}
                onClick={() => {
                  onChange(withPawn(seating, choosing, suspect));
                  choosePawnOf(undefined);
                }}
                className="flex flex-col items-center gap-1 rounded-lg p-2 text-sm hover:bg-raised aria-pressed:brass"
              >
                <Avatar suspect={suspect} className="size-14" />
                {card(suspect, "short")}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}
