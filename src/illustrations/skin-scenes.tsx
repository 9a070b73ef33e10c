import { accent, brand, gold, lips, page, shade, skin } from "./palette.ts";

/** A cut through the skin. It fills the foot of a scene's disc. */
function SkinLayers() {
  return (
    <>
      <path d="M34 156c40-10 56 8 86 8s46-18 86-8a90 90 0 0 1-172 0" fill={skin} />
      <path d="M40 171c34-8 50 8 80 8s46-16 80-8a90 90 0 0 1-160 0" fill={brand} />
      <path d="M59 196c22-4 36 6 61 6s39-10 61-6a90 90 0 0 1-122 0" fill={lips} />
    </>
  );
}

/** A drop of water, and the moisture that it leaves in the skin. */
export function Hydration() {
  return (
    <>
      <SkinLayers />
      <path d="M120 54c-10 24-30 40-30 62 0 40 60 40 60 0 0-22-20-38-30-62" fill={page} />
      <path d="M142 112c2 34-40 34-44 8 16 9 27-10 44-8" fill={shade} stroke="none" />
      <path d="M62 182c22 0 34 9 58 9s36-9 60-9" stroke={page} strokeWidth={5} strokeDasharray="0 14.7" />
      <path
        d="M70 106c-4 9-9 13-9 19 0 12 18 12 18 0 0-6-5-10-9-19M170 82c-4 9-9 13-9 19 0 12 18 12 18 0 0-6-5-10-9-19"
        fill={page}
      />
    </>
  );
}

/** A fan brush, and the thin old layer that lifts where it has been. */
export function Peel() {
  return (
    <>
      <SkinLayers />
      <path d="M126 164c-30 0-62-8-68-34-4-20 14-32 30-26l-6 12c-8-2-16 4-14 13 4 19 30 31 58 35" fill={page} />
      <path d="M92 90q8-8 17-4-6 9-17 4M102 116q8-2 12 5-8 3-12-5" fill={page} />
      <g transform="rotate(18 150 130)">
        <path d="M146 100l1-34q3-6 6 0l1 34" fill={accent} />
        <path d="M145 116l-25 28q30 20 60 0l-25-28" fill={page} />
        <path d="M146 122l-14 25m17-24l-5 28m7-28l5 28m-2-29l14 25" stroke={lips} />
        <path d="M146 100h8l2 17h-12Z" fill={gold} />
      </g>
    </>
  );
}

/** A pen with a blunt tip, above rows of fine points. It shows no needle. */
export function Needling() {
  return (
    <>
      <SkinLayers />
      <path
        d="M75 163v17m15-13v17m15-14v17m15-16v17m15-18v17m15-20v17m15-21v17"
        stroke={accent}
        strokeWidth={2.8}
        strokeDasharray="0 8"
      />
      <g transform="translate(0 5) rotate(20 120 156)">
        <path d="M112 134l3 18h10l3-18" fill={gold} />
        <path d="M111 134c-6-20-4-50-1-76 2-14 18-14 20 0 3 26 5 56-1 76Z" fill={page} />
        <path d="M108 112h24m-24 6h24" stroke={lips} />
        <circle cx={120} cy={80} r={4} fill={lips} />
      </g>
    </>
  );
}

/** A lamp that lays a soft beam on the skin. */
export function Light() {
  return (
    <>
      <path d="M96 92l-36 70 60 10 60-10-36-70" fill={gold} stroke="none" opacity={0.6} />
      <SkinLayers />
      <path d="M103 108l-17 38m29-36l-6 42m16-42l6 42m6-44l17 38" stroke={page} strokeWidth={2.5} />
      <path d="M96 90c6 12 42 12 48 0" fill={gold} />
      <path d="M112 40h16v22h-16Z" fill={accent} />
      <path d="M86 90c0-42 68-42 68 0Z" fill={page} />
      <path d="M136 70q8 5 10 14" stroke={shade} strokeWidth={3.5} />
    </>
  );
}
