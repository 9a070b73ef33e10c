import { lips, page, pen, sage, shade } from "./palette.ts";

/** Where each leaf joins the branch, the angle it grows at, and its length. */
const leaves = [
  [121, 112, 62, 34],
  [123, 98, -34, 32],
  [129, 82, 76, 36],
  [135, 68, -22, 30],
  [144, 55, 84, 30],
  [152, 46, 24, 26],
  [106, 110, -96, 30],
  [97, 98, -8, 28],
  [88, 89, -100, 30],
  [78, 80, -44, 32],
] as const;

type Leaf = (typeof leaves)[number];

/** A relative step along and across a leaf, in fractions of its length. */
function step([, , degrees, length]: Leaf, along: number, across: number) {
  const sin = Math.sin((degrees * Math.PI) / 180) * length;
  const cos = Math.cos((degrees * Math.PI) / 180) * length;
  return `${Math.round(along * sin + across * cos)} ${Math.round(across * sin - along * cos)}`;
}

function blade(leaf: Leaf) {
  return `M${leaf[0]} ${leaf[1]}q${step(leaf, 0.5, 0.34)} ${step(leaf, 1, 0)}q${step(leaf, -0.5, -0.34)} ${step(leaf, -1, 0)}`;
}

function midrib(leaf: Leaf) {
  return `M${leaf[0]} ${leaf[1]}l${step(leaf, 0.7, 0)}`;
}

/** Without its vase, this is the picture of a zone that has no drawing. */
export function Branch() {
  return (
    <g {...pen} strokeWidth={1}>
      <path d={leaves.map(blade).join("")} fill={sage} />
      <path d={leaves.map(midrib).join("")} opacity={0.35} />
      <path d="M120 146c-2-46 8-76 32-100M119 146c-7-34-21-50-41-66" />
    </g>
  );
}

const body = "M108 134h24c-8 24 22 28 22 54q0 22-18 32h-32q-18-10-18-32c0-26 30-30 22-54";

/** A fluted vase with a leafy branch. It is shown far larger than the other scenes, hence the finer line. */
export function Vase() {
  return (
    <g strokeWidth={1}>
      <Branch />
      <path d="M48 220h144" />
      <path d={body} fill={page} stroke="none" />
      <path d="M127 134c-6 28 17 30 17 54q0 22-14 32h6q18-10 18-32c0-26-30-30-22-54" fill={shade} stroke="none" />
      <path
        d="M114 142c2 22-18 26-18 46q0 18 12 28M118 142c1 22-10 26-10 46q0 18 7 28M122 142c-1 22 10 26 10 46q0 18-7 28M120 164v52"
        stroke={lips}
      />
      <path d={body} />
      <path d="M160 205h30c0 20-30 20-30 0" fill={lips} />
    </g>
  );
}
