import { accent, brand } from "./palette.ts";

/** An arch with an open door: two flat shapes, since a fine line vanishes at 16 px. */
export function Favicon() {
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: a browser tab never announces its icon
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
      <path d="M4 28a28 28 0 0 1 56 0v30q0 6-6 6H10q-6 0-6-6Z" fill={brand} />
      <path d="M20 64V32a12 12 0 0 1 24 0v32Z" fill={accent} />
    </svg>
  );
}
