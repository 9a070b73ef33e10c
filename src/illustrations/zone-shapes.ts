import type { ZoneDrawing } from "../content/drawings.ts";

export type Zone = {
  /** The square that the picture shows. */
  crop: readonly [x: number, y: number, size: number];
  /** Path of the tinted area with the dashed outline. */
  area: string;
  /** Path of the creases or arrows on it. */
  lines?: string;
  /** Path along which dots are sprinkled. */
  dots?: string;
  /** The paths describe the left side and are repeated on the right. */
  paired?: true;
  /** Where the face map points to the zone. Absent for zones off the face and neck. */
  pin?: readonly [x: number, y: number];
};

/** An oval as one nearly closed arc, starting from its top. */
function oval(x: number, y: number, rx: number, ry: number) {
  return `M${x} ${y - ry}a${rx} ${ry} 0 1 0 .1 0`;
}

// Neighbouring zones share a crop, so a row of pictures reads as one face.
const brow = [100, 66, 200] as const;
const eyes = [100, 110, 200] as const;
const nose = [125, 160, 150] as const;
const mouth = [125, 220, 150] as const;
const jaw = [100, 180, 200] as const;
const neck = [100, 280, 200] as const;
const head = [50, 70, 300] as const;

export const zones: Record<ZoneDrawing, Zone> = {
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
    area: oval(140, 184, 18, 12),
    lines: "M142 177v-16m-4 4l4-4 4 4",
    paired: true,
    pin: [260, 182],
  },
  neus: { crop: nose, area: oval(189, 232, 9, 14), lines: "M186 226l6 5m-7 2l6 5", paired: true, pin: [200, 228] },
  mondhoeken: { crop: mouth, area: oval(167, 310, 10, 16), lines: "M169 304q-4 6-3 14", paired: true, pin: [234, 310] },
  bovenlip: {
    crop: mouth,
    area: oval(200, 291, 30, 9),
    lines: "M188 293v-16m-4 4l4-4 4 4M212 293v-16m-4 4l4-4 4 4",
    pin: [200, 292],
  },
  tandvlees: { crop: [125, 190, 150], area: oval(171, 262, 9, 12), dots: "M171 262h1", paired: true, pin: [171, 262] },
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
    crop: [160, 220, 400],
    area: oval(340, 446, 25, 44) + oval(474, 520, 30, 32),
    dots: "M340 422v50M328 434v25M352 434v25M462 514h25M468 528h13",
  },
  migraine: {
    crop: [30, 100, 340],
    area: `M200 134q-50 0-50 22 0 14 50 14${oval(128, 196, 11, 20)}${oval(160, 408, 16, 18)}`,
    dots: "M170 152h25M128 190v13M160 408h1",
    paired: true,
    pin: [146, 160],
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
  kin: { crop: mouth, area: oval(200, 338, 24, 15), lines: "M186 337q14 13 28 0", pin: [200, 338] },
  kaaklijn: {
    crop: jaw,
    area: "M120 272c8 30 30 56 56 72q12-2 6-12c-22-16-38-36-48-62q-8-8-14 2",
    paired: true,
    pin: [250, 314],
  },
  gezicht: {
    crop: head,
    area: "M200 124c-56 0-78 34-78 86 0 70 42 132 78 132s78-62 78-132c0-52-22-86-78-86",
    dots: "M182 144h37M164 160h73M138 246h37M144 260h25M150 274h13M226 246h37M232 260h25M238 274h13M194 330h13",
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
    area: "M110 460q90 10 180 0c-20 70-160 70-180 0",
    dots: "M146 476h109M164 488h73M182 500h37",
  },
  handen: { crop: [0, 0, 240], area: oval(134, 162, 30, 32), dots: "M122 150h25M116 162h37M122 174h25" },
  hoofdhuid: {
    crop: [100, 0, 200],
    area: oval(190, 84, 50, 26),
    dots: "M172 72h37M160 84h61M172 96h37",
    pin: [186, 84],
  },
};
