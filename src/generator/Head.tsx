import type { PageContext } from "../components/site-context.ts";
import type { Route } from "../content/routes.ts";
import { page } from "../illustrations/palette.ts";
import { sharePicture } from "./pictures.tsx";

type Props = { site: Omit<PageContext, "route">; route: Route; css: string };

export function Head({ site, route, css }: Props) {
  const { name, status, siteUrl } = site.practice;
  const { title, description } = route;
  const url = route.kind !== "notFound" && siteUrl + route.path;
  return (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width,initial-scale=1" />
      <title>{title}</title>
      <style>{css}</style>
      {(status !== "live" || !url) && <meta name="robots" content="noindex" />}
      <meta name="theme-color" content={page} />
      <meta name="format-detection" content="telephone=no" />
      <link rel="icon" href={`${site.base}/favicon.png`} sizes="96x96" />
      <link rel="icon" href={`${site.base}/favicon.svg`} type="image/svg+xml" sizes="any" />
      <link rel="apple-touch-icon" href={`${site.base}/apple-touch-icon.png`} />
      {url && (
        <>
          <link rel="canonical" href={url} />
          <meta name="description" content={description} />
          <meta property="og:type" content="website" />
          <meta property="og:locale" content="nl_BE" />
          <meta property="og:site_name" content={name} />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={description} />
          <meta property="og:url" content={url} />
          <meta property="og:image" content={`${siteUrl}/${sharePicture.file}`} />
          <meta property="og:image:width" content={`${sharePicture.width}`} />
          <meta property="og:image:height" content={`${sharePicture.height}`} />
          <meta property="og:image:alt" content={`${name}, met een tekening van een gezicht`} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
    </>
  );
}
