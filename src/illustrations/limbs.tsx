import { Head } from "./Face.tsx";
import { accent, pen, shade, skin } from "./palette.ts";

/** One outline serves both sides of the hand: nails make it the back, creases the palm. */
const hand =
  "M102 260c2-18 4-34 1-48s-22-24-31-42c-6-12-10-22-19-32-8-9 2-18 12-12 12 7 16 20 25 25q8 2 7-15c-2-24-7-52-7-82 0-13 15-14 17-1 4 20 6 40 9 59q2 4 3 0c0-26-1-52 2-78 1-13 16-13 17 0 2 26 0 52 0 78q2 4 3 0c3-22 4-44 9-66 3-12 17-10 16 3-1 24-4 48-6 71q1 4 3 1c6-14 9-30 16-43 5-11 17-6 14 5-5 20-13 38-16 58-4 26-13 46-19 64-4 14-1 36 1 55";

export function BackOfHand() {
  return (
    <g {...pen}>
      <path d={hand} fill={skin} />
      <path
        d="M94 54c0-8 8-9 9-1l1 8q-4 4-9 1ZM125 35c0-8 9-8 9 0v9q-4 3-9 0ZM154 47c1-8 9-7 8 1l-1 8q-4 3-8-1ZM182 81c3-7 9-4 7 2l-2 7q-5 1-7-3ZM55 134c-3-5 2-8 6-4l6 6q-1 5-6 5Z"
        fill={shade}
        stroke="none"
      />
      <path d="M98 88q4-3 9-1m17-10q5-2 10 0m15 8q5-1 9 1m15 19l7 3M71 153q2-5 7-6M146 212q4 4 4 10" opacity={0.25} />
    </g>
  );
}

/** In the space of the face, so that the same head tops the pose. */
export function RaisedArmAndPalm() {
  return (
    <g {...pen} strokeWidth={2.2}>
      <path
        d="M140 610V410c20-16 20-60 17-100h86c-2 30-3 56 1 76q4 18 22 24c14 2 12-30 26-56 20-34 28-100 48-170h60c0 64-8 136-24 186-8 26-8 52-14 82-6 32-16 60-18 158"
        fill={skin}
      />
      <path d="M310 384c-12 34-12 70 2 104M250 442q-24 6-34 16M140 448q34 2 44 10" opacity={0.25} />
      <path d="M140 524c80 16 122-10 116-119l10 5c4 60 30 112 84 114q-6 40-6 86H140" fill={accent} />
      <g strokeWidth={1.8}>
        <Head />
      </g>
      <g transform="matrix(1.1 0 0 1.1 330 326)" strokeWidth={1.9}>
        <path d={hand} fill={skin} />
        <path d="M98 88l9-1m17-10h10m15 8l9 1m15 19l7 3M116 212q14 3 28 0" opacity={0.25} />
      </g>
    </g>
  );
}
