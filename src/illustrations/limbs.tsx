import { Head } from "./Face.tsx";
import { accent, page, pen, shade, skin } from "./palette.ts";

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

export function Palm() {
  return (
    <g {...pen}>
      <path d={hand} fill={skin} />
      <path d="M98 88l9-1m17-10h10m15 8l9 1m15 19l7 3M116 212q14 3 28 0M102 150q8 20 2 42" opacity={0.25} />
    </g>
  );
}

/** A hand behind the head, in the space of the face. The palm is an inset, with the wrist on its rim. */
export function ArmpitAndPalm() {
  return (
    <g {...pen} strokeWidth={2.4}>
      <path
        d="M100 610V436c30-10 52-22 56-50 4-20 3-46 1-76h86c-2 30-3 56 1 76q4 16 18 20c8-26 22-44 40-62 16-44 40-82 72-122-28-2-56-18-84-34v-44c46 4 100 16 140 36q26 14 14 42c-16 54-44 108-66 154-12 28-10 56-16 84-6 30-16 70-18 150"
        fill={skin}
      />
      <path
        d="M374 222q8-8 18-10M322 350c-22 36-30 80-14 122M256 440q-28 8-40 20M120 448c30-2 54 2 64 12"
        opacity={0.25}
      />
      <path d="M100 516c90 44 156 4 150-119l12 7c0 66 30 118 90 112q-6 40-6 94H100" fill={accent} />
      <g strokeWidth={2}>
        <Head />
      </g>
      <g transform="matrix(.76 0 0 .76 391 380)" strokeWidth={2.8}>
        <circle cx={128} cy={140} r={124} fill={page} stroke="none" />
        <path d={hand} fill={skin} />
      </g>
    </g>
  );
}
