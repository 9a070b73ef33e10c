import { Mirrored } from "./Mirrored.tsx";
import { accent, gold, gums, hair, ink, lips, page, pen, shade, skin } from "./palette.ts";

/** The head and the shadow it casts, apart from the shoulders so that another pose can carry it. */
export function Head() {
  return (
    <>
      <path d="M158 328c16 22 34 32 50 33s28-12 33-28" fill={shade} stroke="none" opacity={0.6} />
      {/* From back to front: bun and hair, ears, and the face up to the hairline. */}
      <path d="M160 68c-14-16-6-38 12-43 12-16 44-16 56-2 22 6 26 30 12 45" fill={hair} />
      <path d="M106 226c-12-22-19-46-15-72 5-60 48-100 93-98 66-10 120 34 125 98 4 26-3 50-15 72" fill={hair} />
      <Mirrored>
        <path d="M116 226c-4-17-18-18-17-2s8 34 22 36" fill={skin} />
      </Mirrored>
      <path
        d="M114 222c1 28 5 51 16 71 13 26 48 58 70 58s57-32 70-58c11-20 15-43 16-71 0-26-4-52-22-74-20-24-62-20-80-46-10 22-36 26-51 50s-19 44-19 70"
        fill={skin}
      />
      <path
        d="M184 102q-4-20 1-40M192 96c32 28 92 14 102 104M194 84c46 14 96 20 106 90M196 70c40-2 76 18 92 48M175 98c-22 26-64 26-69 102M174 84c-32 12-68 34-74 86M172 68q-36 8-56 42M166 52q-2-18 16-26M180 49c2-20 22-30 40-24M198 48q12-16 32-14M220 51q8-8 18-6"
        stroke={lips}
        strokeWidth={1}
        opacity={0.45}
      />
      <Mirrored>
        <path d="M180 188c-20-7-38-12-52 6 14-11 30-6 51-2q3-1 1-4" fill={hair} stroke="none" />
        <path
          d="M178 215c-12 11-30 10-42-2 10 14 31 14 42 2M141 218l-6 3m11 0l-5 4m11-2l-3 5"
          fill={ink}
          strokeWidth={1.2}
        />
        <path d="M139 205q20-8 37 3M111 242c-6-8-8-22-3-21q3 2 3 8" opacity={0.25} />
        <circle cx={114} cy={256} r={4} fill={gold} strokeWidth={1} />
      </Mirrored>
      <path
        d="M211 206c-5 18-1 34 3 47q-1 7-7 8c2-18-3-38 4-55M190 322q10 3 20 0-10 9-20 0"
        fill={shade}
        stroke="none"
      />
      <path d="M186 256c-6 6-4 12 2 12 5 0 7 4 12 4s7-4 12-4c6 0 8-6 2-12" opacity={0.7} />
      <path d="M172 299c10-2 17-12 28-6 11-6 18 4 28 6-14 23-42 23-56 0" fill={lips} stroke="none" />
      <path d="M170 297c10 7 18 2 30 6 12-4 20 1 30-6" stroke={accent} />
    </>
  );
}

/** The one face, in a 400 by 520 space. Presentation attributes only, so it also renders outside a page. */
export function Face() {
  return (
    <g {...pen}>
      <path d="M60 522l24-82c36-12 66-24 72-54 4-20 3-46 1-76h86c-2 30-3 56 1 76 6 30 36 42 72 54l24 82" fill={skin} />
      <Mirrored>
        {/* A wide neckline: dressed, with the décolleté still in view. */}
        <path d="M20 522c4-42 16-64 46-75l18-7c4 34 22 62 48 82" fill={accent} />
        <path d="M74 445q6 46 40 77M58 496q4 12 4 26M118 448c20-3 40 3 56 6q9 2 13 8" opacity={0.25} />
      </Mirrored>
      <Head />
    </g>
  );
}

/** Covers the closed lips of the face with a wide smile that shows the gums. */
export function Smile() {
  return (
    <g {...pen} stroke="none">
      <path d="M164 291c12-2 24-12 36-8 12-4 24 6 36 8-12 44-60 44-72 0" fill={lips} />
      <path d="M167 292q33-5 66 0c-14 30-52 30-66 0" fill={page} />
      <path d="M182 298v10m9-10v13m9-13v14m9-14v13m9-13v10" stroke={shade} strokeWidth={0.8} />
      <path d="M167 292q33-5 66 0l-6 8q-5-4-9 1-4-6-9 1-4-7-9 0-5-7-9 0-5-7-9-1-4-5-9-1" fill={gums} />
      <path d="M167 292q33-5 66 0c-14 30-52 30-66 0" stroke={accent} strokeWidth={1.2} />
      <path d="M164 286q-4 3-4 8M236 286q4 3 4 8" stroke={ink} opacity={0.25} />
    </g>
  );
}

/** Goes once in every file that has a `<use href="#face" />`. */
export function FaceDefinition() {
  return (
    <svg width={0} height={0} aria-hidden="true">
      <defs>
        <g id="face">
          <Face />
        </g>
      </defs>
    </svg>
  );
}
