/** Colours are literal, not CSS variables, because the drawings are also rasterised outside a page. */
export const ink = "#2E2220";
export const skin = "#FBEADF";
export const hair = "#5A3A32";
export const brand = "#E2A898";
export const blush = "#F0CFC5";
export const lips = "#D68F7E";
export const gums = "#F2AFA8";
export const accent = "#8A4332";
export const page = "#FDF9F6";
export const shade = "#F3D3C6";
export const sage = "#A3AE92";
export const gold = "#EBC483";

/** The fine dark line that every drawing starts from. */
export const pen = {
  fill: "none",
  stroke: ink,
  strokeWidth: 1.5,
  strokeLinecap: "round",
  strokeLinejoin: "round",
} as const;
