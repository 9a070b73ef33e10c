import { accent, brand, gold, hair, lips, page, sage, shade, skin } from "./palette.ts";

/** Two chairs facing each other over a small table with two cups. */
export function Conversation() {
  const seat = (
    <>
      <path d="M32 186l-6 34m48-34l6 34M120 152v68H12" />
      <path d="M16 124c-2-14 16-16 20-2l10 44h30c14 0 14 20 0 20H38q-12 0-14-14Z" fill={lips} />
      <path d="M98 132h16c0 19-16 19-16 0m0 3c-8-2-7 8 1 7" fill={page} />
      <path d="M106 124c-6-8 6-10 0-18" opacity={0.25} />
    </>
  );
  return (
    <>
      {seat}
      <g transform="matrix(-1 0 0 1 240 0)">{seat}</g>
      <path d="M84 147h72q0 6-8 6H92q-8 0-8-6M120 30v26" fill={hair} />
      <path d="M98 78c0-30 44-30 44 0Z" fill={gold} />
    </>
  );
}

/** A bowl of greens and fruit with a glass of water. */
export function Food() {
  return (
    <>
      <path d="M54 160c-28-14-30-44-24-66 28 8 44 36 24 66M76 156c-24-28-18-66 2-88 22 26 22 62-2 88" fill={sage} />
      <path d="M54 160l-14-46m36 42l1-62" />
      <path d="M112 164c-14-24 6-34 10-50 4-20 24-16 24 2 0 16 18 28 6 48" fill={gold} />
      <path d="M92 128c-30-14-38 28-16 40h32c22-12 14-54-16-40" fill={lips} />
      <path d="M92 132q0-10 5-16m38-14q0-8 5-12M14 220h212" />
      <path d="M24 160h140c-2 28-20 46-46 54v6H70v-6c-26-8-44-26-46-54" fill={page} />
      <path d="M44 176h102" stroke={lips} strokeWidth={5} strokeDasharray="0 12.5" />
      <path d="M174 138h42l-5 82h-32Z" fill={page} />
      <path d="M180 164q8-4 15 0t15 0l-3 51h-24Z" fill={shade} stroke="none" />
    </>
  );
}

/** The moon over a pillow. */
export function Sleep() {
  return (
    <>
      <path d="M122 50a40 40 0 1 0 38 58c-32 6-54-28-38-58" fill={gold} />
      <path
        d="M156 62q1 9 9 10-8 1-9 10-1-9-9-10 8-1 9-10M184 98q1 6 6 7-5 1-6 7-1-6-6-7 5-1 6-7M58 98q1 6 6 7-5 1-6 7-1-6-6-7 5-1 6-7"
        fill={page}
      />
      <path
        d="M36 148c26 6 50-2 84-2s58 8 84 2c-6 22-4 48 4 70-30-4-52 2-88 2s-58-6-88-2c8-22 10-48 4-70"
        fill={page}
      />
      <path d="M42 210c50-4 120 4 154-40q0 24 5 43c-54-2-100 6-159-3" fill={shade} stroke="none" />
      <path d="M90 174q30 14 60 0M46 157l14 7m134-7l-14 7" opacity={0.25} />
    </>
  );
}

/** A town bicycle with a basket. */
export function Bicycle() {
  return (
    <>
      <path d="M58 144a38 38 0 1 0 .1 0M182 144a38 38 0 1 0 .1 0" fill={page} strokeWidth={3.5} />
      <path
        d="M58 144v76m-38-38h76m-65-27l54 54m0-54l-54 54M182 144v76m-38-38h76m-65-27l54 54m0-54l-54 54"
        opacity={0.25}
      />
      <path
        d="M88 112l24 74-54-4 36-50m18 54q34-14 53-54m17 50q-8-8-10-22l-14-56M106 168q34-10 56-48"
        stroke={accent}
        strokeWidth={3.5}
      />
      <path d="M158 104c-2-14-12-8-24-8M112 186l8 16m-6 0h12M14 221h212" />
      <path d="M74 104q14 2 30 3-8 8-24 7-8-2-6-10M112 179a7 7 0 1 0 .1 0" fill={hair} />
      <path d="M182 110q-14-12-10-28 14 10 10 28M188 110q0-22 18-28 0 20-18 28" fill={sage} />
      <path d="M166 108h38l-5 26h-27Z" fill={gold} />
    </>
  );
}

/** Where each leaf joins the branch, the angle it grows at, and its length. */
const leaves = [
  [121, 112, 62, 34],
  [123, 98, -34, 32],
  [129, 82, 76, 36],
  [135, 68, -22, 30],
  [144, 55, 84, 30],
  [152, 46, 34, 30],
  [106, 110, -96, 30],
  [97, 98, -8, 28],
  [88, 89, -100, 30],
  [78, 80, -44, 32],
] as const;

function leaf([x, y, degrees, length]: (typeof leaves)[number]) {
  const angle = (degrees * Math.PI) / 180;
  const point = (along: number, across: number) =>
    [along * Math.sin(angle) + across * Math.cos(angle), across * Math.sin(angle) - along * Math.cos(angle)]
      .map((part) => Math.round(part * length))
      .join(" ");
  return `M${x} ${y}q${point(0.5, 0.36)} ${point(1, 0)}q${point(-0.5, -0.36)} ${point(-1, 0)}`;
}

/** A vase with an olive branch. It is shown far larger than the other scenes, hence the finer line. */
export function Vase() {
  return (
    <g strokeWidth={1}>
      <path d={leaves.map(leaf).join("")} fill={sage} />
      <path d="M120 140c-2-40 8-70 32-94M118 140c-6-28-20-44-40-60M48 220h144" />
      <path d="M107 134h26c-10 22 22 28 22 54q0 22-19 32h-32q-19-10-19-32c0-26 32-32 22-54" fill={page} />
      <path d="M86 184q34 10 68 0 2 24-18 36h-32q-20-12-18-36" fill={brand} />
      <path d="M96 176q3-8 10-14" stroke={shade} />
      <path d="M158 206h30c0 19-30 19-30 0" fill={skin} />
    </g>
  );
}
