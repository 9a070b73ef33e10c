import type { ComponentType } from "react";
import type { SceneDrawing } from "../content/drawings.ts";
import { Bicycle, Conversation, Food, Sleep } from "./everyday-scenes.tsx";
import { page, pen } from "./palette.ts";
import { Hydration, Light, Needling, Peel } from "./skin-scenes.tsx";
import { Plasma, Relaxing, Stethoscope, Volume } from "./treatment-scenes.tsx";
import { Vase } from "./Vase.tsx";

const scenes: Record<SceneDrawing, ComponentType> = {
  spierontspanner: Relaxing,
  filler: Volume,
  "skin-booster": Hydration,
  prp: Plasma,
  peeling: Peel,
  needling: Needling,
  licht: Light,
  gesprek: Conversation,
  voeding: Food,
  slaap: Sleep,
  beweging: Bicycle,
  vaas: Vase,
  neutraal: Stethoscope,
};

/** A whole vignette on a transparent ground. The pale disc lifts it off any of the panel colours. */
export function Scene({ name }: { name: SceneDrawing }) {
  const Drawing = scenes[name];
  return (
    <svg className="scene" aria-hidden="true" viewBox="0 10 240 240">
      <g {...pen}>
        <circle cx={120} cy={130} r={90} fill={page} opacity={0.6} stroke="none" />
        <Drawing />
      </g>
    </svg>
  );
}
