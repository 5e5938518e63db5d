import type { Nox } from "@parlour/nox";
import type { GameGallery } from "@parlour/ui";
import { askerOf } from "@parlour/ui/replies";

const noxGallery: GameGallery<Nox> = {
  chances: askerOf(
    () => new Worker(new URL("./chances.worker.ts", import.meta.url), { type: "module" }),
  ),
};

export default noxGallery;
