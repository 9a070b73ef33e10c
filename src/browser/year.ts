import { allMarked } from "./marks.ts";

// The build may be older than the year. In January Belgium is one hour ahead of UTC.
const year = new Date(Date.now() + 3_600_000).getUTCFullYear();

allMarked("year")[0]?.replaceChildren(`${year}`);
