import type { PhotoRef } from "../content/values/photo.ts";
import { useSite } from "./site-context.ts";

type Props = {
  photo: PhotoRef;
  alt?: string;
  sizes?: string;
  /** It is on the first screen, so it does not wait to be scrolled to. */
  priority?: boolean;
};

export function Photo({ photo, alt = "", sizes = "(min-width: 48em) 26rem, 80vw", priority }: Props) {
  const source = useSite().photoSource(photo);
  if (!source) return null;
  return (
    // Outside a picture element, React would put a preload link for it in the body.
    <picture>
      <img
        {...source}
        alt={alt}
        sizes={source.srcSet && sizes}
        {...(priority ? { fetchPriority: "high" } : { loading: "lazy" })}
      />
    </picture>
  );
}
