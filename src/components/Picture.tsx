import type { ComponentProps } from "react";
import type { SceneDrawing } from "../content/drawings.ts";
import { Scene } from "../illustrations/Scene.tsx";
import { Photo } from "./Photo.tsx";
import css from "./Picture.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Props = Partial<ComponentProps<typeof Photo>> & { drawing?: SceneDrawing; arch?: boolean };

/** The owner's photo if she gave one, and otherwise a drawing, in a frame of fixed proportions. */
export function Picture({ drawing, photo, arch, ...ofPhoto }: Props) {
  useStyles();
  return (
    <div className={arch ? "picture picture--arch" : "picture"}>
      {photo ? <Photo photo={photo} {...ofPhoto} /> : drawing && <Scene name={drawing} />}
    </div>
  );
}
