// What can wait until the page has loaded, so that it stands in the way of no first tap.
import "./prefetch.ts";
import "./old-workers.ts";
