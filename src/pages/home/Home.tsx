import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import { Doctors } from "./Doctors.tsx";
import { Hero } from "./Hero.tsx";
import css from "./Home.css?raw";
import { Lead } from "./Lead.tsx";
import { NewestArticles, TreatmentTeasers } from "./Teasers.tsx";

const useStyles = stylesheet(css);

export function Home() {
  useStyles();
  const { home, consultation } = useSite();
  return (
    <div className="home">
      <Hero />
      <Doctors />
      <TreatmentTeasers />
      <section className="home__consultation split wrap far">
        <Lead {...home.consultation} to="/consultatieplan" link="Lees het consultatieplan" />
        <ol>
          {consultation.steps.map(({ title }, index) => (
            <li key={index}>{title}</li>
          ))}
        </ol>
      </section>
      <NewestArticles />
    </div>
  );
}
