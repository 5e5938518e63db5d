import type { Colour } from "@parlour/nox";
import { useState, type ReactNode } from "react";
import { Skull } from "../art";

const images = new Map<Colour, string>();

function imageOf(drawing: Element): string {
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
}

/**
 * The portrait on a card. It is drawn once and then shown as an image: a full table of
 * drawings is some 1,500 elements, which would be laid out and painted anew at every move.
 */
export function Gentleman({ colour }: { readonly colour: Colour }): ReactNode {
  const [, setDrawn] = useState<Colour>();
  const image = images.get(colour);
  const place = "absolute inset-x-0 bottom-0 h-[64%] w-full";
  if (image) return <img src={image} alt="" draggable={false} decoding="sync" className={place} />;

  const keep = (frame: HTMLElement | null): void => {
    const drawing = frame?.firstElementChild;
    if (!drawing) return;
    if (!images.has(colour)) images.set(colour, imageOf(drawing));
    setDrawn(colour);
  };
  return (
    <span ref={keep} className={place}>
      <Skull colour={colour} className="size-full" />
    </span>
  );
}
