import { Accordion } from "../../components/Accordion.tsx";
import { Address } from "../../components/Address.tsx";
import { FactList } from "../../components/FactList.tsx";
import { EmailLink, PhoneLink } from "../../components/links.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { hyphenate } from "../../content/text/long-words.ts";
import { formatShortDate } from "../../content/values/date.ts";
import css from "./Privacy.css?raw";
import { WebsitePrivacy } from "./WebsitePrivacy.tsx";

const useStyles = stylesheet(css);

export function Privacy() {
  useStyles();
  const { privacy, facts } = useSite();
  const authority = (
    <a key="authority" href="https://www.gegevensbeschermingsautoriteit.be">
      {hyphenate("Gegevensbeschermingsautoriteit")}
    </a>
  );
  return (
    <div className="privacy wrap">
      <PageIntro
        title={
          <>
            Privacy verklaring <small>versie {formatShortDate(privacy.version)}</small>
          </>
        }
        intro={privacy.intro}
      />
      <Accordion items={privacy.sections} />
      <Panel title="GDPR verantwoordelijke">
        <FactList
          facts={[
            [
              "Naam",
              <span key="name" translate="no">
                {facts.arts.text}
              </span>,
            ],
            ["Adres", <Address key="address" />],
            ["Telefoon", <PhoneLink key="phone" />],
            ["E-mail", <EmailLink key="email" />],
            ["Toezichthouder", authority],
          ]}
        />
      </Panel>
      <WebsitePrivacy />
    </div>
  );
}
