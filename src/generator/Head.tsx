import type { PageContext } from "../components/site-context.ts";
import { generatedFiles } from "../content/paths.ts";
import type { Route } from "../content/routes.ts";
import { page } from "../illustrations/palette.ts";
import { type SharePicture, shareSize } from "./share-pictures.tsx";

type Props = { site: Omit<PageContext, "route">; route: Route; css: string; sharePicture: SharePicture };

export function Head({ site, route, css, sharePicture }: Props) {
  const { name, status, siteUrl, logo } = site.practice;
  const { title, description } = route;
  const url = route.kind !== "notFound" && siteUrl + route.path;
  return (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width,initial-scale=1" />
      <title>{title}</title>
      <style>{css}</style>
      {(status !== "live" || !url) && <meta name="robots" content="noindex" />}
      {/* Android would otherwise darken the page by itself, and only in part. */}
      <meta name="color-scheme" content="only light" />
      <meta name="theme-color" content={page} />
      <meta name="format-detection" content="telephone=no" />
      <link rel="icon" href={`${site.base}/${generatedFiles.favicon}`} sizes="96x96" />
      {!logo && (
        <link rel="icon" href={`${site.base}/${generatedFiles.vectorFavicon}`} type="image/svg+xml" sizes="any" />
      )}
      <link rel="apple-touch-icon" href={`${site.base}/${generatedFiles.touchIcon}`} />
      {url && (
        <>
          <link rel="canonical" href={url} />
          <meta name="description" content={description} />
          <meta property="og:type" content={route.kind === "article" ? "article" : "website"} />
          <meta property="og:locale" content="nl_BE" />
          <meta property="og:site_name" content={name} />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={description} />
          <meta property="og:url" content={url} />
          <meta property="og:image" content={`${siteUrl}/${sharePicture.file}`} />
          <meta property="og:image:width" content={`${shareSize.width}`} />
          <meta property="og:image:height" content={`${shareSize.height}`} />
          <meta property="og:image:alt" content={sharePicture.alt} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
    </>
  );
}
