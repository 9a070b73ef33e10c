import { Mirrored } from "./Mirrored.tsx";
import { accent, gold, hair, ink, lips, pen, shade, skin } from "./palette.ts";

/** The head and the shadow it casts, apart from the shoulders so that another pose can carry it. */
export function Head() {
  return (
    <>
      <path d="M158 320c2 30 24 52 46 54s36-20 38-54" fill={shade} stroke="none" />
      <path d="M116 216c-10-16-19-6-16 10s10 34 22 34h156c12 0 19-18 22-34s-6-26-16-10" fill={skin} />
      <path
        d="M113 200c0 36 4 68 17 93 13 26 48 58 70 58s57-32 70-58c13-25 17-57 17-93 0-160-174-160-174 0"
        fill={skin}
      />
      {/* Bun and hair, then the strands that give them a direction. */}
      <path d="M160 68c-14-16-6-38 12-43 12-16 44-16 56-2 22 6 26 30 12 45" fill={hair} />
      <path
        d="M114 228q-4-16-14-14c-8-16-12-36-9-60 5-60 48-100 93-98 66-10 120 34 125 98 3 24-1 44-9 60q-10-2-14 14c0-30-4-58-22-80-20-24-62-20-80-46-10 22-36 26-51 50s-19 48-21 76"
        fill={hair}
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
        <path d="M139 205q20-8 37 3M111 240q-9-14-5-17" opacity={0.25} />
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

/** Goes once on every page that has a `<use href="#face" />`. */
export function FaceDefinition() {
  return (
    <svg className="face-definition" width={0} height={0} aria-hidden="true">
      <defs>
        <g id="face">
          <Face />
        </g>
      </defs>
    </svg>
  );
}
