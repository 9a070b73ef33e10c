import type { SceneDrawing } from "../content/drawings.ts";
import { Scene } from "../illustrations/Scene.tsx";
import css from "./Picture.css?raw";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Props = { drawing: SceneDrawing; photo?: string; alt?: string; arch?: boolean };

/** The owner's photo if she gave one, and otherwise a drawing, in a frame of fixed proportions. */
export function Picture({ drawing, photo, alt = "", arch }: Props) {
  useStyles();
  const source = useSite().photos.get(photo ?? "");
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
