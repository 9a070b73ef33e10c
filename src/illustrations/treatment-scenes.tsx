import { accent, gold, hair, ink, lips, page, shade, skin } from "./palette.ts";

/** A closed eye, under forehead lines that follow the brow and fade. */
export function Relaxing() {
  return (
    <>
      <path d="M72 98c32-10 66-14 98 0" stroke={lips} />
      <path d="M80 81c26-8 54-10 80-1" stroke={lips} opacity={0.55} />
      <path d="M66 122c44-14 80-23 112 10-34-21-61-11-110-2q-6-3-2-8" fill={hair} stroke="none" />
      <path d="M76 156c21-25 65-27 88-2-23 25-65 25-88 2" fill={shade} stroke="none" />
      <path d="M76 156c23 23 65 23 88-2-23 29-65 29-88 2" fill={ink} />
      <path d="M104 174q0 6 2 10m10-8q1 7 4 11m8-12q2 7 6 10m6-13q3 6 8 8m1-13q4 5 10 6m-1-13q5 4 10 3" />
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

/** A tube in which golden plasma has risen above the blood. */
export function Plasma() {
  return (
    <>
      <g transform="translate(14 4) scale(.95) rotate(14 112 132)">
        <path d="M92 66v128c0 27 40 27 40 0V66" fill={page} />
        <path d="M92 102q20 6 40 0v72H92Z" fill={gold} />
        <path d="M92 174v20c0 27 40 27 40 0v-20ZM88 50h48v18H88Z" fill={lips} />
        <path d="M102 116v42" stroke={page} strokeWidth={3.5} />
      </g>
      <path d="M170 118c-27 36-11 47 0 47s27-11 0-47ZM72 94c-19 26-8 34 0 34s19-8 0-34Z" fill={lips} />
      <path d="M163 147q-1 7 4 10" stroke={page} strokeWidth={2.5} />
    </>
  );
}

/** For any treatment without a drawing of its own: it says "a doctor", and nothing about the body. */
export function Stethoscope() {
  return (
    <>
      <path d="M76 70c-24-4-16 30-8 46M112 70c24-4 16 30 8 46" strokeWidth={2.5} />
      <path d="M68 116c14 32 38 32 52 0M94 141v18c0 50 68 50 68 0v-18" stroke={accent} strokeWidth={6} />
      <path d="M78 65a5 5 0 1 0 .1 0M110 65a5 5 0 1 0 .1 0" fill={hair} />
      <circle cx={162} cy={124} r={19} fill={page} />
      <circle cx={162} cy={124} r={11} fill={gold} />
    </>
  );
}
