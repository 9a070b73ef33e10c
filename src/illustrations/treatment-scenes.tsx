import { accent, brand, gold, hair, ink, lips, page, sage, shade, skin } from "./palette.ts";

/** A closed eye under forehead lines that calm from wavy to smooth. */
export function Relaxing() {
  return (
    <>
      <path
        d="M84 68q6-8 12 0t12 0 12 0 12 0 12 0 12 0M66 86q9-6 18 0t18 0 18 0 18 0 18 0 18 0M60 106q60-12 120 0"
        stroke={accent}
      />
      <path d="M68 132c46-20 80-20 108 8-32-18-58-14-106 1q-6-3-2-9" fill={hair} stroke="none" />
      <path d="M78 166c20-24 62-26 84-2-22 24-62 24-84 2" fill={shade} stroke="none" />
      <path
        d="M78 166c22 22 62 22 84-2-22 28-62 28-84 2M106 184l-1 9m14-8l1 10m12-12l4 9m8-13l6 8m4-15l8 6"
        fill={ink}
      />
    </>
  );
}

/** Lips, with the light catching their volume. */
export function Volume() {
  return (
    <>
      <path
        d="M48 128c22-8 38-34 58-31q8 2 14 7 6-5 14-7c20-3 36 23 58 31-20 26-38 46-72 46s-52-20-72-46"
        fill={lips}
      />
      <path d="M44 126c24 10 42-2 58 1q18 8 36 0c16-3 34 9 58-1" />
      <path d="M126 160q18-1 30-11M92 112q6-5 12-5" stroke={skin} strokeWidth={3.5} />
      <path d="M100 192q20 6 40 0M112 70q-2 8-3 14m19-14q2 8 3 14" opacity={0.25} />
    </>
  );
}

/** A drop of water over the layers of the skin. */
export function Hydration() {
  return (
    <>
      <path d="M36 158c40-12 54 4 84 4s44-16 84-4c-26 82-142 82-168 0" fill={skin} />
      <path d="M43 175c34-8 48 6 77 6s43-14 77-6c-34 59-120 59-154 0" fill={brand} />
      <path d="M120 44c-10 26-32 44-32 68 0 42 64 42 64 0 0-24-22-42-32-68" fill={page} />
      <path d="M143 108c2 36-42 36-46 8 16 10 28-10 46-8" fill={shade} stroke="none" />
      <path d="M78 192q42 12 84 0M102 208h37" stroke={page} strokeWidth={5} strokeDasharray="0 12" />
    </>
  );
}

/** A tube of golden plasma beside new growth. */
export function Plasma() {
  return (
    <>
      <path d="M72 66v134c0 26 38 26 38 0V66" fill={page} />
      <path d="M72 106q19 6 38 0v76H72Z" fill={gold} />
      <path d="M72 182v18c0 26 38 26 38 0v-18ZM68 50h46v18H68Z" fill={lips} />
      <path d="M82 120v46" stroke={page} strokeWidth={3.5} />
      <path
        d="M152 186q-28-6-28-36 26 8 28 36M155 164q32-2 38-34-32 4-38 34M155 138q-26-10-24-38 24 10 24 38M157 112q-6-30 18-48 8 30-18 48"
        fill={sage}
      />
      <path d="M144 220c16-44 6-86 20-128M56 220h128" />
    </>
  );
}
