import { accent, brand, gold, hair, ink, lips, page, shade, skin } from "./palette.ts";

/** A closed eye under forehead lines that calm from wavy to smooth. */
export function Relaxing() {
  return (
    <>
      <path
        d="M85 72q7-8 14 0t14 0 14 0 14 0 14 0M70 90q10-5 20 0t20 0 20 0 20 0 20 0M62 110q58-10 116 0"
        stroke={accent}
      />
      <path d="M70 134c42-14 76-22 106 10-32-20-58-11-104-2q-6-3-2-8" fill={hair} stroke="none" />
      <path d="M78 166c20-24 62-26 84-2-22 24-62 24-84 2" fill={shade} stroke="none" />
      <path d="M78 166c22 22 62 22 84-2-22 28-62 28-84 2" fill={ink} />
      <path d="M104 183q0 6 2 10m10-8q1 7 4 11m8-12q2 7 6 10m5-13q3 6 8 8m1-13q4 5 10 6m-2-12q5 4 10 3" />
    </>
  );
}

/** Lips, with the light catching their volume. */
export function Volume() {
  return (
    <>
      <path
        d="M48 127c22-6 38-29 56-28q9 1 16 7 7-6 16-7c18-1 34 22 56 28-20 22-36 42-72 42s-52-20-72-42"
        fill={lips}
      />
      <path d="M48 127c22 6 40-3 54 0q18 7 36 0c14-3 32 6 54 0-26 8-46 10-72 10s-46-2-72-10" fill={accent} />
      <path d="M126 158q16-1 27-8M92 113q6-5 12-5" stroke={skin} strokeWidth={3.5} />
      <path d="M100 186q20 6 40 0M112 72q0 8-3 14m19-14q0 8 3 14" opacity={0.25} />
    </>
  );
}

/** A drop of water over the layers of the skin. */
export function Hydration() {
  return (
    <>
      <path d="M34 156c40-10 56 8 86 8s46-18 86-8a90 90 0 0 1-172 0" fill={skin} />
      <path d="M40 171c34-8 50 8 80 8s46-16 80-8a90 90 0 0 1-160 0" fill={brand} />
      <path d="M59 196c22-4 36 6 61 6s39-10 61-6a90 90 0 0 1-122 0" fill={lips} />
      <path d="M120 44c-10 26-32 44-32 68 0 42 64 42 64 0 0-24-22-42-32-68" fill={page} />
      <path d="M143 108c2 36-42 36-46 8 16 10 28-10 46-8" fill={shade} stroke="none" />
      <path d="M62 182c22 0 34 9 58 9s36-9 60-9" stroke={page} strokeWidth={5} strokeDasharray="0 14.7" />
      <path
        d="M70 106c-4 9-9 13-9 19 0 12 18 12 18 0 0-6-5-10-9-19M170 82c-4 9-9 13-9 19 0 12 18 12 18 0 0-6-5-10-9-19"
        fill={page}
      />
    </>
  );
}

/** A tube in which golden plasma has risen above the blood. */
export function Plasma() {
  return (
    <>
      <g transform="rotate(14 112 132)">
        <path d="M92 66v128c0 27 40 27 40 0V66" fill={page} />
        <path d="M92 102q20 6 40 0v72H92Z" fill={gold} />
        <path d="M92 174v20c0 27 40 27 40 0v-20ZM88 50h48v18H88Z" fill={lips} />
        <path d="M102 116v42" stroke={page} strokeWidth={3.5} />
      </g>
      <path d="M168 122c-30 40-12 52 0 52s30-12 0-52ZM66 92c-19 26-8 34 0 34s19-8 0-34Z" fill={lips} />
      <path d="M160 154q-1 8 5 11" stroke={page} strokeWidth={2.5} />
    </>
  );
}
