import { GAME_IDS, Lid, MANIFESTS } from "@parlour/games-ui";
import { BRASS, GILT, IVORY, Ornament, PINE } from "@parlour/ui/art";

/** The boxes stand in one row, shrunk until they fit between the margins. */
const STEP = 564;
const SCALE = Math.min(1, 1104 / (STEP * GAME_IDS.length - 24));

/** What a chat shows beside a link to the site. */
export const PREVIEW = (
  <svg viewBox="0 0 1200 630" fontFamily="Playfair" fontWeight={700} textAnchor="middle">
    <rect width={1200} height={630} fill={PINE} />
    <rect x={15} y={15} width={1170} height={600} fill="none" stroke={BRASS} strokeWidth={2} />
    <text x={600} y={140} fontSize={120} fill={GILT}>
      Parlour
    </text>
    {[48, 852].map((x) => (
      <Ornament key={x} x={x} y={88} width={300} height={25} />
    ))}
    {GAME_IDS.map((game, index) => (
      <g
        key={game}
        transform={`translate(${48 + index * STEP * SCALE} ${382.5 - 202.5 * SCALE}) scale(${SCALE})`}
      >
        <Lid game={game} width={540} height={405} />
        <text x={270} y={371} fontSize={54} fill={IVORY}>
          {MANIFESTS[game].words.en.title}
        </text>
      </g>
    ))}
  </svg>
);
