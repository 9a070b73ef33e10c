import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Practitioner } from "../../components/Practitioner.tsx";
import { Prose } from "../../components/Prose.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { Timeline } from "./Timeline.tsx";
import css from "./Vision.css?raw";

const useStyles = stylesheet(css);

export function Vision() {
  useStyles();
  const { vision, practice } = useSite();
  const { intro, text, principles } = vision;
  const { doctor } = practice;
  return (
    <div className="vision">
      <div className="vision__opening wrap">
        <div>
          <PageIntro title="Opleidingen arts en visie" intro={intro} />
          <Prose text={text} heading="h2" />
          {!doctor.portrait && <Practitioner person={doctor} />}
        </div>
        {doctor.portrait ? <Practitioner person={doctor} priority /> : <Picture drawing="gesprek" arch />}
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
      <Credentials />
      <Colleagues />
    </div>
  );
}

function Credentials() {
  const { vision, practice } = useSite();
  return (
    <div className="band section far">
      <section className="split wrap">
        <div>
          <h2>Belangrijkste opleidingen</h2>
          {practice.colleagues.length > 0 && (
            <p className="vision__whose">
              van <span translate="no">{practice.doctor.name}</span>
            </p>
          )}
        </div>
        <Timeline trainings={vision.trainings} />
      </section>
      {vision.memberships.length > 0 && (
        <section className="vision__memberships split wrap">
          <h2>Lid van</h2>
          <ul translate="no">
            {vision.memberships.map((membership, index) => (
              <li key={index}>{membership}</li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

function Colleagues() {
  const { colleagues } = useSite().practice;
  if (colleagues.length === 0) return null;
  return (
    <section className="section split wrap">
      <h2>{colleagues.length > 1 ? "Collega’s" : "Collega"} in de praktijk</h2>
      <div>
        {colleagues.map((colleague, index) => (
          <div key={index} className="vision__colleague">
            <Practitioner person={colleague} nameAs="h3" />
            <Timeline trainings={colleague.trainings} />
          </div>
        ))}
      </div>
    </section>
  );
}
