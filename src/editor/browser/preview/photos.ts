import type { CustomPreviewTemplateProps } from "@sveltia/cms";
import type { PageContext } from "../../../components/site-context.ts";
import { photoLookup } from "../../../content/values/photo.ts";
import { photoFolder, stored, storedIds } from "../repository.ts";

/** By git's id of the file. Empty while it loads. */
const addresses = new Map<string | undefined, string>();

/** Her photos for the preview. One that is not saved yet is a blob already; the others load, and then `onLoad` runs. */
export const photoSourceFor =
  (getAsset: CustomPreviewTemplateProps["getAsset"], onLoad: () => void): PageContext["photoSource"] =>
  ({ name }) => {
    if (name.startsWith("blob:")) return { src: name };
    const file = photoLookup(stored().photos)(name);
    const id = storedIds().get(photoFolder + file);
    if (file && !addresses.has(id)) {
      addresses.set(id, "");
      const type = /\.svg$/i.test(file) ? "image/svg+xml" : "";
      // Its `url` is filled in later, without a signal. Sveltia's types lack this documented method.
      const asset = getAsset(`/images/${file}`) as { toBase64?: () => Promise<string> } | undefined;
      asset
        ?.toBase64?.()
        .then(async (data) => {
          addresses.set(id, URL.createObjectURL(await (await fetch(`data:${type};base64,${data}`)).blob()));
          onLoad();
        })
        // The next keystroke tries again.
        .catch(() => addresses.delete(id));
    }
    const src = addresses.get(id);
    return src ? { src } : undefined;
  };
