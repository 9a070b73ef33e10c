import { Mirrored } from "./Mirrored.tsx";
import { accent, hair, ink, lips, pen, shade, skin } from "./palette.ts";

/** The head and the shadow it casts, apart from the shoulders so that another pose can carry it. */
export function Head() {
  return (
    <>
      <path d="M160 320c4 30 34 60 60 58q18-14 20-58" fill={shade} stroke="none" />
      <path d="M116 214c-10-16-21-6-18 10s10 36 22 36h160c12 0 19-20 22-36s-8-26-18-10" fill={skin} />
      <path d="M113 200c0 36 4 66 18 92s46 58 69 58 55-32 69-58 18-56 18-92c0-160-174-160-174 0" fill={skin} />
      <path
        d="M113 226c-2-14-10-20-15-18-22-66 6-126 58-146-8-26 14-48 42-48 32-4 58 18 50 48 50 22 76 82 54 146-5-2-13 4-15 18-2-34-6-58-22-78-20-24-58-24-81-48-12 20-38 28-52 50s-17 46-19 76"
        fill={hair}
      />
      <path
        d="M184 100q-5-20 2-38M196 92c36 20 86 24 98 94M198 76c44 2 82 28 96 70M174 94c-26 18-62 34-68 92M170 76c-30 8-54 32-63 62M164 58q38-13 76 0M172 46c4-20 30-28 50-20M194 44q24-16 42 2"
        stroke={lips}
        strokeWidth={1}
        opacity={0.5}
      />
      <Mirrored>
        <path d="M180 188c-24-10-40-12-52 4 14-10 28-6 51 0q3-1 1-4" fill={hair} stroke="none" />
        <path d="M178 215c-12 10-30 9-41-2l-4 1 6 2-3 4 6-1-1 5 5-3c10 5 24 3 32-6" fill={ink} strokeWidth={1} />
        <path
          d="M140 205q20-10 36 2M110 238q-9-14-4-19M108 446c24-5 46 2 66 6q9 2 13 9M170 396q4 22 14 40"
          opacity={0.25}
        />
      </Mirrored>
      <path d="M208 204c-3 20 1 36 6 50l-9 8q3-30 3-58" fill={shade} stroke="none" />
      <path d="M185 256q-6 9 1 12m4 0q10 8 20 0m4 0q7-3 1-12" opacity={0.7} />
      <path d="M172 299c10-2 17-12 28-6 11-6 18 4 28 6-14 23-42 23-56 0" fill={lips} stroke="none" />
      <path d="M170 298c10 5 18 1 30 5 12-4 20 0 30-5" stroke={accent} />
    </>
  );
}

/** The one face, in a 400 by 520 space. Presentation attributes only, so it also renders outside a page. */
export function Face() {
  return (
    <g {...pen}>
      <path
        d="M14 522c3-46 18-70 54-81s78-22 87-51c6-22 5-50 2-80h86c-3 30-4 58 2 80 9 29 51 40 87 51s51 35 54 81"
        fill={skin}
      />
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
