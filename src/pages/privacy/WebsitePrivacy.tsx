import { consentDays, consentKey } from "../../browser/consent-terms.ts";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { parts } from "../../content/paths.ts";
import { formatShortDate } from "../../content/values/date.ts";
import css from "./WebsitePrivacy.css?raw";

const useStyles = stylesheet(css);

/** Written from the settings, so that it names exactly the cookies and providers that this build uses. */
export function WebsitePrivacy() {
  useStyles();
  const { practice, privacy } = useSite();
  const { analyticsId, map, hosting, bookingUrl } = practice;
  return (
    <section id={parts.website.id} className="website-privacy far">
      <h2>Deze website</h2>
      <p className="website-privacy__date">Versie {formatShortDate(privacy.website.version)}</p>
      <Prose text={privacy.website.text} />
      <h3>Hosting</h3>
      <p>
        Om de pagina’s te tonen en te beveiligen, verwerkt het hostingbedrijf{hosting && ` (${hosting})`} uw IP-adres.
        Daarvoor beroepen we ons op ons gerechtvaardigd belang (artikel 6.1.f AVG).
      </p>
      <h3>Cookies</h3>
      {analyticsId ? <AnalyticsTerms analyticsId={analyticsId} /> : <p>Deze website plaatst zelf geen cookies.</p>}
      <h3>Andere diensten</h3>
      {map && (
        <p>
          De kaart op de contactpagina komt van {map.provider} en laadt pas als u erom vraagt (artikel 6.1.a AVG). Die
          dienst krijgt dan uw IP-adres, kan eigen cookies plaatsen en kan gegevens buiten de EU verwerken.
        </p>
      )}
      <p>
        De online agenda ({new URL(bookingUrl).hostname}) en de routeplanner (Google Maps) zijn aparte websites met een
        eigen privacybeleid. Ze krijgen pas gegevens van u als u op de link klikt.
      </p>
    </section>
  );
}

function AnalyticsTerms({ analyticsId }: { analyticsId: string }) {
  const kept = `Blijft ${consentDays} dagen bewaard`;
  const storage = [
    ["_ga", `Cookie van Google Analytics: herkent uw browser. ${kept}.`],
    // Google renews this one at each visit, whatever the settings.
    [`_ga_${analyticsId.slice(2)}`, `Cookie van Google Analytics: houdt uw bezoek bij. ${kept} na uw laatste bezoek.`],
    [consentKey, `Lokale opslag van deze website: onthoudt uw keuze. ${kept}.`],
  ];
  return (
    <>
      <p>
        Alleen met uw toestemming (artikel 6.1.a AVG) tellen we bezoeken met Google Analytics. Google krijgt dan uw
        IP-adres, gegevens over uw toestel en de bezochte pagina, maar niet welke behandeling of welk artikel u opent.
        Advertentiefuncties staan uit. Google kan gegevens in de Verenigde Staten verwerken, onder het EU-VS-kader voor
        gegevensbescherming.
      </p>
      <p>U trekt uw toestemming in met ‘Cookiekeuze wijzigen’, onderaan elke pagina. De cookies worden dan gewist.</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Naam</th>
            <th scope="col">Doel en bewaartijd</th>
          </tr>
        </thead>
        <tbody>
          {storage.map(([name, purpose]) => (
            <tr key={name}>
              <th scope="row" translate="no">
                {name}
              </th>
              <td>{purpose}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
