import { CluedoBox } from "@parlour/cluedo-ui/art";
import { NoxBox } from "@parlour/nox-ui/art";
import { BRASS, GILT, IVORY, Ornament, PINE } from "@parlour/ui/art";

const BOXES = [
  { title: "Cluedo", Lid: CluedoBox, x: 48 },
  { title: "Nox", Lid: NoxBox, x: 612 },
];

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
    {BOXES.map(({ title, Lid, x }) => (
      <g key={title} transform={`translate(${x} 180)`}>
        <Lid width={540} height={405} />
        <text x={270} y={371} fontSize={54} fill={IVORY}>
          {title}
        </text>
      </g>
    ))}
  </svg>
);
