/** The drawings that content can choose from: the name in the file, and the label in the editor. */

export const zoneDrawings = {
  neutraal: "Geen markering",
  voorhoofd: "Voorhoofd",
  frons: "Frons",
  kraaienpootjes: "Kraaienpootjes",
  wenkbrauwen: "Wenkbrauwen",
  neus: "Neusrug",
  mondhoeken: "Mondhoeken",
  bovenlip: "Bovenlip",
  tandvlees: "Lach met tandvlees",
  halsbanden: "Halsbanden",
  kinputjes: "Putjes in de kin",
  ooglid: "Onder de ogen",
  kaakspier: "Kaakspier",
  oksel: "Oksel en handpalm",
  migraine: "Voorhoofd, slapen en nek",
  lippen: "Lippen",
  neuslippenplooi: "Neus-lippenplooi",
  jukbeenderen: "Jukbeenderen",
  kin: "Kin",
  kaaklijn: "Kaaklijn",
  gezicht: "Hele gezicht",
  hals: "Hals",
  decollete: "Decolleté",
  handen: "Handrug",
  handpalm: "Handpalm",
  rug: "Rug",
  buik: "Buik",
  hoofdhuid: "Hoofdhuid",
} as const;

export const sceneDrawings = {
  neutraal: "Neutraal (stethoscoop)",
  spierontspanner: "Spierontspanner",
  filler: "Filler",
  "skin-booster": "Skin booster",
  prp: "PRP",
  peeling: "Peeling",
  needling: "Needling",
  licht: "Licht of laser",
  gesprek: "Gesprek",
  voeding: "Voeding",
  slaap: "Slaap",
  beweging: "Beweging",
  vaas: "Vaas met tak",
} as const;

export type ZoneDrawing = keyof typeof zoneDrawings;
export type SceneDrawing = keyof typeof sceneDrawings;
