import type { SceneDrawing } from "../content/drawings.ts";
import { Scene } from "../illustrations/Scene.tsx";
import { useSite } from "./site-context.ts";

type Props = { drawing: SceneDrawing; photo?: string; alt?: string; arch?: boolean };

/** The owner's photo if she gave one, and otherwise a drawing, in a frame of fixed proportions. */
export function Picture({ drawing, photo, alt = "", arch }: Props) {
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

export function Portrait() {
  const { doctor } = useSite().practice;
  return (
    <figure className="portrait">
      <Picture drawing="vaas" photo={doctor.portrait} alt={`Portret van ${doctor.name}`} arch />
      <figcaption>
        {doctor.name} <small>{doctor.title}</small>
      </figcaption>
    </figure>
  );
}
