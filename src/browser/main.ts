import "./accordions.ts";
import "./header.ts";
import "./menu.ts";
import "./print.ts";
import "./map.ts";
import "./year.ts";
import "./today.ts";
import "./old-workers.ts";
