import type { ReactElement } from "react";
import type { Route } from "../content/routes.ts";
import { ArticlePage } from "./article/ArticlePage.tsx";
import { Blog } from "./blog/Blog.tsx";
import { Consultation } from "./consultation/Consultation.tsx";
import { Contact } from "./contact/Contact.tsx";
import { Extra } from "./extra/Extra.tsx";
import { Faq } from "./faq/Faq.tsx";
import { Home } from "./home/Home.tsx";
import { NotFound } from "./not-found/NotFound.tsx";
import { Privacy } from "./privacy/Privacy.tsx";
import { TreatmentPage } from "./treatment/TreatmentPage.tsx";
import { Treatments } from "./treatments/Treatments.tsx";
import { Vision } from "./vision/Vision.tsx";

export function Page({ route }: { route: Route }): ReactElement {
  switch (route.kind) {
    case "home":
      return <Home />;
    case "vision":
      return <Vision />;
    case "consultation":
      return <Consultation />;
    case "treatmentsPage":
      return <Treatments />;
    case "blog":
      return <Blog />;
    case "faq":
      return <Faq />;
    case "contact":
      return <Contact />;
    case "privacy":
      return <Privacy />;
    case "treatment":
      return <TreatmentPage treatment={route.treatment} />;
    case "article":
      return <ArticlePage article={route.article} />;
    case "extra":
      return <Extra page={route.page} />;
    case "notFound":
      return <NotFound />;
  }
}
