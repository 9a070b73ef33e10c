import type { Site } from "../content/site.ts";
import { Picture } from "./Picture.tsx";
import css from "./Practitioner.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Props = { person: Site["practice"]["doctor"]; nameAs?: "p" | "h3"; priority?: boolean };

/** A doctor's name and title, under her portrait. Without one, the name is set large in its place. */
export function Practitioner({ person: { name, title, portrait }, nameAs: Name = "p", priority }: Props) {
  useStyles();
  return (
    <div className={portrait ? "practitioner practitioner--portrait" : "practitioner"}>
      {portrait && <Picture photo={portrait} alt={`Portret van ${name}`} priority={priority} arch />}
      <Name className="practitioner__name" translate="no">
        {name}
      </Name>
      {title && <p className="quiet">{title}</p>}
    </div>
  );
}
