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

/** Until there is a photo, a still life keeps the arch. It is decoration, so it has no caption and phones skip it. */
export function Portrait() {
  const { name, title, portrait } = useSite().practice.doctor;
  return (
    <figure className={portrait ? "portrait" : "portrait portrait--absent"}>
      <Picture drawing="vaas" photo={portrait} alt={`Portret van ${name}`} arch />
      {portrait && (
        <figcaption>
          {name} <small>{title}</small>
        </figcaption>
      )}
    </figure>
  );
}
