import { Practitioner } from "../../components/Practitioner.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import css from "./Doctors.css?raw";
import { Lead } from "./Lead.tsx";

const useStyles = stylesheet(css);

export function Doctors() {
  useStyles();
  const { home, practice } = useSite();
  const people = [practice.doctor, ...practice.colleagues];
  const pictured = people.some(({ portrait }) => portrait);
  return (
    <section className="home__doctor band far">
      <div className={`doctors ${pictured ? "doctors--pictured" : "doctors--named"} wrap`}>
        <h2 className={pictured ? undefined : "eyebrow"}>{home.doctor.title}</h2>
        <div className="doctors__people">
          {people.map((person, index) => (
            <Practitioner key={index} person={person} />
          ))}
        </div>
        <Lead text={home.doctor.text} to="/visie" link="Visie en opleidingen" />
      </div>
    </section>
  );
}
