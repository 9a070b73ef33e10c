import type { ZoneDrawing } from "../content/drawings.ts";

type Marking = {
  /** The square that the picture shows. */
  crop: readonly [x: number, y: number, size: number];
  /** Path of the tinted area with the dashed outline. */
  area?: string;
  /** Path of the creases or arrows on it. */
  lines?: string;
  /** Path along which dots are sprinkled. */
  dots?: string;
  /** The paths describe the left side and are repeated on the right. */
  paired?: true;
  /** The marking lies on hair, so it is drawn in a pale line. */
  onHair?: true;
};

/** `on` is what the zone is drawn on: the face, unless it says otherwise. `pin` is its place on the face map. */
export type Zone = Marking &
  (
    | { on?: "face" | "smile"; pin?: readonly [x: number, y: number] }
    | { on: "armpit" | "hand" | "palm" | "back" | "belly" | "branch"; pin?: never }
  );

/** An oval as one nearly closed arc, starting from its top. */
function oval(x: number, y: number, rx: number, ry: number) {
  return `M${x} ${y - ry}a${rx} ${ry} 0 1 0 .1 0`;
}

// Neighbouring zones share a crop, so a row of pictures reads as one face.
const brow = [100, 66, 200] as const;
const eyes = [100, 110, 200] as const;
const nose = [120, 168, 160] as const;
const mouth = [125, 232, 150] as const;
const jaw = [100, 180, 200] as const;
const neck = [100, 280, 200] as const;
const head = [65, 95, 270] as const;

export const zones: Record<ZoneDrawing, Zone> = {
  neutraal: { on: "branch", crop: [45, 4, 140] },
  voorhoofd: {
    crop: brow,
    area: oval(198, 152, 54, 23),
    lines: "M170 143q28-6 56 0m-66 10q38-6 76 0m-66 10q28-4 56 0",
    pin: [200, 146],
  },
  frons: {
    crop: [125, 110, 150],
    area: oval(200, 186, 16, 22),
    lines: "M194 175q3 11 1 22m11-22q-3 11-1 22",
    pin: [200, 186],
  },
  kraaienpootjes: {
    crop: eyes,
    area: oval(126, 216, 12, 19),
    lines: "M129 209l-7-4m6 11h-9m10 7l-7 4",
    paired: true,
    pin: [126, 216],
  },
  wenkbrauwen: {
    crop: eyes,
    area: oval(141, 184, 19, 12),
    lines: "M144 178v-18m-4 4l4-4 4 4",
    paired: true,
    pin: [260, 182],
  },
  neus: { crop: nose, area: oval(189, 232, 9, 14), lines: "M186 226l6 5m-7 2l6 5", paired: true, pin: [200, 228] },
  mondhoeken: { crop: mouth, area: oval(166, 308, 9, 15), lines: "M168 302q-4 6-3 14", paired: true, pin: [234, 310] },
  bovenlip: {
    crop: mouth,
    area: "M168 296c4-22 60-22 64 0-14 2-20-6-32-2-12-4-18 4-32 2",
    lines: "M189 297v-12m-3 3l3-3 3 3M211 297v-12m-3 3l3-3 3 3",
    pin: [200, 288],
  },
  tandvlees: {
    on: "smile",
    crop: [135, 232, 130],
    area: "M179 248c-10 2-16 20-12 30 10 0 16-20 12-30",
    paired: true,
    pin: [171, 262],
  },
  halsbanden: { crop: neck, area: oval(181, 394, 13, 38), lines: "M178 368q5 26 4 52", paired: true, pin: [181, 394] },
  kinputjes: { crop: mouth, area: oval(200, 334, 20, 12), dots: "M188 333h25M194 340h13M194 327h13", pin: [200, 334] },
  ooglid: {
    crop: nose,
    area: "M136 226q22 10 44-2c-2 22-38 24-44 2",
    lines: "M146 234q12 4 24-1",
    paired: true,
    pin: [244, 234],
  },
  kaakspier: {
    crop: jaw,
    area: "M122 254c16-8 32 26 30 52-14 4-28-26-30-52",
    lines: "M129 266l10 28m-2-24l8 22",
    paired: true,
    pin: [138, 286],
  },
  oksel: {
    on: "armpit",
    crop: [130, 130, 460],
    area: oval(336, 424, 25, 44) + oval(492, 505, 25, 28),
    dots: "M336 394v61M324 406v37M348 406v37M486 493h13M480 505h25M486 517h13",
  },
  migraine: {
    crop: [40, 110, 320],
    area: `M200 134q-52 0-52 22 0 16 52 16${oval(126, 198, 12, 22)}M160 384c-4 20-14 32-34 42 14 14 60-6 48-38Z`,
    dots: "M170 154h25M126 192v13M164 402l-16 20",
    paired: true,
    pin: [148, 158],
  },
  lippen: { crop: mouth, area: "M164 299c12-6 22-18 36-12 14-6 24 6 36 12-16 32-56 32-72 0", pin: [200, 308] },
  neuslippenplooi: {
    crop: mouth,
    area: "M178 258c-16 4-28 28-22 44 14 0 12-22 24-34Z",
    lines: "M174 266q-11 12-13 28",
    paired: true,
    pin: [234, 280],
  },
  jukbeenderen: {
    crop: [100, 140, 200],
    area: "M122 232c14-4 52 8 48 24s-46 0-48-24",
    lines: "M158 252q-14-2-24-11m1 6l-1-6h6",
    paired: true,
    pin: [144, 246],
  },
  kin: { crop: mouth, area: oval(200, 335, 24, 14), lines: "M186 334q14 13 28 0", pin: [200, 335] },
  kaaklijn: {
    crop: jaw,
    area: "M122 274c8 32 30 54 56 70q12-2 6-13c-22-14-38-34-46-60q-10-8-16 3",
    paired: true,
    pin: [250, 314],
  },
  gezicht: {
    crop: head,
    area: "M200 128c-30 0-54 14-58 34-2 14 34 8 58 14M130 232c14 4 50 4 48 20s-16 22-18 42c-14 10-42-58-30-62M200 325c-26 0-22 21 0 21",
    dots: "M182 142h13M158 158h37M140 246h25M146 260h25M152 274h1M194 335h1",
    paired: true,
    pin: [250, 262],
  },
  hals: {
    crop: neck,
    area: "M165 350q35 26 70 0-2 40 8 66-43 24-86 0 10-26 8-66",
    dots: "M176 378h49M182 392h37M176 406h49",
    pin: [200, 392],
  },
  decollete: {
    crop: [80, 280, 240],
    area: "M120 462q80 12 160 0c-12 68-148 68-160 0",
    dots: "M146 478h109M164 490h73M182 502h37",
  },
  handen: {
    on: "hand",
    crop: [10, 10, 230],
    area: "M132 128c-22 0-30 10-28 26s12 42 26 42 32-24 34-42-10-26-32-26",
    dots: "M121 144h25M115 156h37M121 168h25M127 180h13",
  },
  handpalm: {
    on: "palm",
    crop: [10, 10, 230],
    area: oval(134, 164, 30, 36),
    dots: "M122 146h25M116 158h37M116 170h37M122 182h25",
  },
  rug: {
    on: "back",
    crop: [15, 10, 370],
    area: "M200 124c-40 0-70 10-70 40s26 80 32 118c4 30 72 30 76 0 6-38 32-88 32-118s-30-40-70-40",
  },
  buik: { on: "belly", crop: [90, 20, 220], area: oval(200, 142, 48, 46) },
  hoofdhuid: {
    crop: [90, 10, 220],
    area: oval(194, 84, 54, 21),
    dots: "M176 73h37M158 84h73M176 95h37",
    onHair: true,
    pin: [186, 84],
  },
};
