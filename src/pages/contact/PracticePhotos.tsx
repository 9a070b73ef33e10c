import { Photo } from "../../components/Photo.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import css from "./PracticePhotos.css?raw";

const useStyles = stylesheet(css);

export function PracticePhotos() {
  useStyles();
  const { photos } = useSite().contact;
  if (photos.length === 0) return null;
  return (
    <section className="practice-photos">
      <h2>De praktijk in beeld</h2>
      <div>
        {photos.map(({ photo, description }, index) => (
          <figure key={index}>
            {/* The caption describes it, so a screen reader says that once. */}
            <Photo photo={photo} sizes="(min-width: 40em) min(45vw, 38rem), 90vw" />
            <figcaption>{description}</figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}
