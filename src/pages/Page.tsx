import type { ReactElement } from "react";
import type { Route } from "../content/routes.ts";
import { Blog } from "./blog/Blog.tsx";
import { Consultation } from "./consultation/Consultation.tsx";
import { Contact } from "./contact/Contact.tsx";
import { Faq } from "./faq/Faq.tsx";
import { Home } from "./home/Home.tsx";
import { NotFound } from "./not-found/NotFound.tsx";
import { Privacy } from "./privacy/Privacy.tsx";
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
    case "notFound":
      return <NotFound />;
  }
}
