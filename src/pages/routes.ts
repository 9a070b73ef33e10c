import type { ComponentType } from "react";
import type { NavigationLink } from "../components/site-context.ts";
import type { Site } from "../content/site.ts";
import { Blog } from "./blog/Blog.tsx";
import { Consultation } from "./consultation/Consultation.tsx";
import { Contact } from "./contact/Contact.tsx";
import { Faq } from "./faq/Faq.tsx";
import { Home } from "./home/Home.tsx";
import { NotFound } from "./not-found/NotFound.tsx";
import { Privacy } from "./privacy/Privacy.tsx";
import { Treatments } from "./treatments/Treatments.tsx";
import { Vision } from "./vision/Vision.tsx";

/** `content` names the file that holds the page's description. A route without a `title` takes the practice's name. */
export type Route = {
  path: string;
  label: string;
  title?: string;
  content?: { [Key in keyof Site]: Site[Key] extends { description: string } ? Key : never }[keyof Site];
  Page: ComponentType;
};

const table: (Route | { label: string; booking: true })[] = [
  { path: "/", label: "Home", content: "home", Page: Home },
  { path: "/visie", label: "Visie", title: "Opleidingen arts en visie", content: "vision", Page: Vision },
  {
    path: "/consultatieplan",
    label: "Consultatieplan",
    title: "Consultatieplan",
    content: "consultation",
    Page: Consultation,
  },
  {
    path: "/behandelingen",
    label: "Behandelingen",
    title: "Behandelingen",
    content: "treatmentsPage",
    Page: Treatments,
  },
  { label: "Maak Afspraak", booking: true },
  { path: "/blog", label: "Blog", title: "Blog", content: "blog", Page: Blog },
  { path: "/faq", label: "FAQ", title: "FAQ", content: "faq", Page: Faq },
  { path: "/contact", label: "Contact", title: "Contact", content: "contact", Page: Contact },
  { path: "/privacy", label: "Privacy", title: "Privacy", content: "privacy", Page: Privacy },
];

export const routes = table.filter((entry) => "path" in entry);
export const pagePaths = routes.map((route) => route.path);
export const notFound: Route = { path: "/404", label: "404", title: "Pagina niet gevonden", Page: NotFound };

export const footerLinks: NavigationLink[] = table;
export const headerLinks = footerLinks.filter((link) => link.label !== "Privacy");
