import { pagePaths, type SitePath } from "../content/paths.ts";

export type NavigationLink = { label: string; path: SitePath } | { label: string; booking: true };

export const headerLinks: NavigationLink[] = [
  { label: "Home", path: pagePaths.home },
  { label: "Visie", path: pagePaths.vision },
  { label: "Consultatieplan", path: pagePaths.consultation },
  { label: "Behandelingen", path: pagePaths.treatmentsPage },
  { label: "Maak Afspraak", booking: true },
  { label: "Blog", path: pagePaths.blog },
  { label: "FAQ", path: pagePaths.faq },
  { label: "Contact", path: pagePaths.contact },
];

export const footerLinks: NavigationLink[] = [...headerLinks, { label: "Privacy", path: pagePaths.privacy }];
