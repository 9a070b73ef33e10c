import { Head } from "./Face.tsx";
import { page, pen, shade, skin } from "./palette.ts";

/** One outline serves both sides of the hand: nails make it the back, creases the palm. */
const hand =
  "M102 250q4-26 0-42c-4-12-22-24-30-42q-8-20-20-33c-7-8 2-16 12-10 12 7 16 22 26 27q7 0 6-16-8-40-9-82c0-12 14-14 16-1q5 34 12 61 3 4 4 0-2-42 1-80c1-12 15-12 16 0q3 40 2 80 2 4 4 0 3-36 10-68c3-11 16-9 15 3q-2 38-7 72 1 4 4 1 7-24 17-44c5-10 15-5 13 4q-6 30-16 58c-4 26-10 48-20 68q-2 20 2 44";

export function BackOfHand() {
  return (
    <g {...pen}>
      <path d={hand} fill={skin} />
      <path
        d="M91 52c0-7 7-8 8-1l1 8q-4 4-8 1ZM124 32c0-7 8-7 8 0v8q-4 3-8 0ZM156 45c1-7 8-6 7 1l-1 8q-4 2-7-1ZM184 78c3-6 8-4 6 2l-2 6q-4 1-6-2ZM55 131c-3-5 2-8 6-4l5 5q-1 5-6 5Z"
        fill={shade}
        stroke="none"
      />
      <path d="M98 88l8-1m19-11h8m18 8l8 1m12 19l7 3" opacity={0.25} />
    </g>
  );
}

/** In the space of the face, so that the same head tops the pose. */
export function RaisedArmAndPalm() {
  return (
    <g {...pen}>
      <path
        d="M150 630V392q12-30 7-82h86c-3 30-4 58 2 80q8 22 30 28c0-30 12-52 28-70 10-44 26-90 44-140h70c-4 60-18 120-36 170-8 26-6 54-12 82-8 40-22 70-24 170"
        fill={skin}
      />
      <Head />
      <path d="M150 556q100 10 202-12-6 40-6 86H150" fill={page} />
      <path d="M318 384c-14 36-12 76 6 112" opacity={0.25} />
      <g transform="translate(340 366)">
        <path d={hand} fill={skin} transform="scale(1 1.02)" />
        <path d="M102 146q26 20 22 54M122 130q24 12 48 8" opacity={0.25} />
      </g>
    </g>
  );
}
