import type { SceneDrawing } from "../content/drawings.ts";
import type { Entry } from "../content/site.ts";
import type { PhotoRef } from "../content/values/photo.ts";
import { Card } from "./Card.tsx";
import { PageLink } from "./links.tsx";
import { Picture } from "./Picture.tsx";
import css from "./ReadOn.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

type Listed = Entry<{ title: string; image: SceneDrawing; photo?: PhotoRef }>;

/** The three entries that follow this one, so that someone who came from a search engine finds the others. */
export function ReadOn({ title, after, among }: { title: string; after: Listed; among: Listed[] }) {
  useStyles();
  const place = among.findIndex(({ slug }) => slug === after.slug);
  const next = [...among.slice(place + 1), ...among.slice(0, Math.max(place, 0))].slice(0, 3);
  if (!next.length) return null;
  return (
    <section className="read-on screen-only far">
      <h2>{title}</h2>
      <ul>
        {next.map(({ path, title, image, photo }) => (
          <Card key={path}>
            <Picture drawing={image} photo={photo} sizes="76px" />
            <PageLink to={path} className="card__link">
              {title}
            </PageLink>
          </Card>
        ))}
      </ul>
    </section>
  );
}
