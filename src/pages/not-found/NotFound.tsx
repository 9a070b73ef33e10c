import { MoreLink, PageLink, urgentCarePath } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { stylesheet } from "../../components/stylesheet.ts";
import css from "./NotFound.css?raw";

const useStyles = stylesheet(css);

const waysOn = [
  ["/behandelingen", "Behandelingen en richtprijzen"],
  ["/contact", "Contact en route"],
  [urgentCarePath, "Dringende hulp"],
] as const;

export function NotFound() {
  useStyles();
  return (
    <div className="not-found wrap">
      <div>
        <PageIntro
          eyebrow="Fout 404"
          title="Pagina niet gevonden"
          intro="Deze pagina bestaat niet of niet meer. Misschien zit er een tikfout in de link."
        />
        <PageLink to="/" className="button">
          Naar de startpagina
        </PageLink>
        <ul>
          {waysOn.map(([to, label]) => (
            <li key={to}>
              <MoreLink to={to}>{label}</MoreLink>
            </li>
          ))}
        </ul>
      </div>
      <Picture drawing="vaas" arch />
    </div>
  );
}
