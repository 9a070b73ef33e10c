import { fingerprint, type Version } from "../content/fingerprint.ts";
import type { Sources } from "../content/read-files.ts";

export const versionFile = async (sources: Sources) =>
  JSON.stringify({ content: await fingerprint(sources) } satisfies Version);
