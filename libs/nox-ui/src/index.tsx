import { NOX_DEFAULTS, type Nox, type NoxPosition, type NoxReview } from "@parlour/nox";
import { defineManifest, lazyPart, loadPart, type FaceProps, type Translation } from "@parlour/ui";
import { type ReactNode } from "react";
import { gentlemanAt } from "./art/colours";
import { NoxBox } from "./art/NoxBox";
import { Skull } from "./art/Skull";

const en = {
  title: "Nox",
  pitch: "A quick, spiteful card game. Build up your own row and spoil theirs.",
  options: {
    roundLimit: { name: "Short game", about: "Play no more rounds than there are players." },
  },
};

const ru: Translation<typeof en> = {
  title: "Клац!",
  pitch: "Быстрая и коварная карточная игра. Стройте свой ряд и портите чужие.",
  options: {
    roundLimit: { name: "Короткая партия", about: "Раундов не больше, чем игроков." },
  },
};

function Face({ seat, className }: FaceProps): ReactNode {
  return <Skull colour={gentlemanAt(seat)} className={className} />;
}

export const nox = defineManifest<Nox, NoxPosition, NoxReview>({
  words: { en, ru },
  seats: { min: 2, max: 6 },
  usualSeats: 3,
  defaults: { options: NOX_DEFAULTS },
  Lid: NoxBox,
  Face,
  Glance: lazyPart(() => import("./glance")),
  loadRules: async () => (await loadPart("part:nox/rules", () => import("./rules"))).default,
  loadUi: async () => (await loadPart("part:nox/ui", () => import("./ui"))).default,
  loadReplay: async () => (await import("./replay")).default,
});
