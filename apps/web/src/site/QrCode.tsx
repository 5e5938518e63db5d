import clsx from "clsx";
import { useEffect, useState, type ReactNode } from "react";
import { useSiteText } from "./messages";

interface QrCodeProps {
  readonly link: string | undefined;
  readonly className?: string;
}

async function draw(link: string): Promise<{ size: number; path: string }> {
  const { size, data } = (await import("uqr")).encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}

export function QrCode({ link, className }: QrCodeProps): ReactNode {
  const t = useSiteText();
  const [code, setCode] = useState({ size: 1, path: "" });
  useEffect(() => {
    // Without the picture, the link beside it still serves.
    if (link) draw(link).then(setCode, () => undefined);
  }, [link]);
  return (
    <svg
      role="img"
      aria-label={t("link.qr")}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
      className={clsx("aspect-square shrink-0 rounded-lg bg-ivory fill-ink", className)}
    >
      <path d={code.path} />
    </svg>
  );
}
