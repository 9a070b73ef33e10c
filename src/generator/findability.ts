import type { Graph } from "schema-dts";
import { generatedFiles } from "../content/paths.ts";
import type { Site } from "../content/site.ts";

/** Facts only. Ratings, offers and prices would be advertising, and schema.org has no fitting specialty. */
export function structuredData({ practice }: Site): string {
  const { name, siteUrl, phone, email, address, doctor, colleagues, map, business } = practice;
  const url = `${siteUrl}/`;
  const graph: Graph = {
    "@context": "https://schema.org",
    "@graph": [
      { "@type": "WebSite", name, url, inLanguage: "nl-BE", publisher: { "@id": `${url}#praktijk` } },
      {
        "@type": "MedicalClinic",
        "@id": `${url}#praktijk`,
        name,
        url,
        image: url + generatedFiles.sharePicture,
        telephone: phone.international,
        email,
        vatID: business.vatNumber?.replace(/\W/g, ""),
        address: {
          "@type": "PostalAddress",
          streetAddress: address.street,
          postalCode: address.postalCode,
          addressLocality: address.city,
          addressCountry: "BE",
        },
        geo: map?.position && { "@type": "GeoCoordinates", ...map.position },
        employee: [doctor, ...colleagues].map(({ name, title }) => ({ "@type": "Person", name, jobTitle: title })),
      },
    ],
  };
  // The owner's text must not be able to end the script element.
  return JSON.stringify(graph).replaceAll("<", "\\u003c");
}

export function sitemap({ practice: { siteUrl }, routes }: Site): string {
  const urls = routes.map(({ path }) => `<url><loc>${siteUrl}${path}</loc></url>\n`).join("");
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls}</urlset>\n`;
}

/** A sample site may be crawled too: a crawler that is kept out never sees the `noindex`. */
export function robots({ practice: { status, siteUrl } }: Site): string {
  return `User-agent: *\nAllow: /\n${status === "live" ? `\nSitemap: ${siteUrl}/${generatedFiles.sitemap}\n` : ""}`;
}
