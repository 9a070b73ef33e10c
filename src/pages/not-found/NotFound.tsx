import { MoreLink, PageLink, urgentCarePath } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { stylesheet } from "../../components/stylesheet.ts";
import css from "./NotFound.css?raw";

const useStyles = stylesheet(css);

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
        <p className="actions">
          <PageLink to="/" className="button">
            Naar de startpagina
          </PageLink>
          <MoreLink to="/behandelingen">Behandelingen</MoreLink>
          <MoreLink to="/contact">Contact</MoreLink>
          <MoreLink to={urgentCarePath}>Dringende hulp</MoreLink>
        </p>
      </div>
      <Picture drawing="vaas" arch />
    </div>
  );
}
