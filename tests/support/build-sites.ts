import { build, contentWith, fixture, live } from "./content.ts";

/** Builds the two sites that most browser tests share, once per run. */
export default function buildSites() {
  process.env.SAMPLE_SITE = build(fixture);
  process.env.LIVE_SITE = build(contentWith(...live));
}
