import { Picture } from "./Picture.tsx";
import css from "./Portrait.css?raw";
import { useSite } from "./site-context.ts";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

/** Until there is a photo, a still life keeps the arch. It is decoration, so it has no caption and phones skip it. */
export function Portrait() {
  useStyles();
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
