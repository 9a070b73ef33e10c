import type { SceneDrawing } from "../content/drawings.ts";
import type { PhotoRef } from "../content/values/photo.ts";
import { Scene } from "../illustrations/Scene.tsx";
import css from "./Picture.css?raw";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Props = { drawing: SceneDrawing; photo?: PhotoRef; alt?: string; arch?: boolean };

/** The owner's photo if she gave one, and otherwise a drawing, in a frame of fixed proportions. */
export function Picture({ drawing, photo, alt = "", arch }: Props) {
  useStyles();
  const { photoSource } = useSite();
  const source = photo && photoSource(photo);
  return (
    <div className={arch ? "picture picture--arch" : "picture"}>
      {source ? (
        <img {...source} alt={alt} sizes="(min-width: 48em) 26rem, 80vw" loading="lazy" />
      ) : (
        <Scene name={drawing} />
      )}
    </div>
  );
}
