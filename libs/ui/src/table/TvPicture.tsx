import { useRef, type ReactNode } from "react";
import { useLayout } from "../browser/media";
import { useSize } from "../browser/useSize";

const PICTURE = { width: 1920, height: 1080 };

/**
 * A television's view: laid out once, at 1920×1080, and scaled to the screen. A screen of another
 * shape adds room on its longer side. Inside it, use the `tv` variant and no viewport units.
 */
export function TvPicture({ children }: { readonly children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(ref);
  const isWide = useLayout() === "wide";
  const scale = Math.min(width / PICTURE.width, height / PICTURE.height) || 1;
  const size = `${100 / scale}%`;
  return (
    <div ref={ref} className="h-dvh wide:overflow-clip">
      <div
        data-tv
        className="h-full origin-top-left wide:tv-type"
        style={isWide ? { width: size, height: size, scale: String(scale) } : undefined}
      >
        {children}
      </div>
    </div>
  );
}
