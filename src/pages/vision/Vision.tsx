import { PageIntro } from "../../components/PageIntro.tsx";
import { Portrait } from "../../components/Portrait.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import css from "./Vision.css?raw";

const useStyles = stylesheet(css);

export function Vision() {
  useStyles();
  const { intro, text, principles, trainings, memberships } = useSite().vision;
  return (
    <div className="vision">
      <div className="vision__opening wrap">
        <div>
          <PageIntro title="Opleidingen arts en visie" intro={intro} />
          <Prose text={text} />
        </div>
        <Portrait />
      </div>

      {principles.length > 0 && (
        <ul className="vision__principles wrap">
          {principles.map((principle, index) => (
            <li key={index}>
              <h2>{principle.title}</h2>
              <Prose text={principle.text} />
            </li>
          ))}
        </ul>
      )}

      <div className="band section">
        <section className="split wrap">
          <h2>Belangrijkste opleidingen</h2>
          <ol className="vision__timeline">
            {trainings.map(({ title, institution, year }, index) => (
              <li key={index}>
                {year && <p className="eyebrow">{year}</p>}
                <h3>{title}</h3>
                {institution && <p className="quiet">{institution}</p>}
              </li>
            ))}
          </ol>
        </section>
        {memberships.length > 0 && (
          <section className="vision__memberships split wrap">
            <h2>Lid van</h2>
            <ul>
              {memberships.map((membership) => (
                <li key={membership}>{membership}</li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </div>
  );
}
