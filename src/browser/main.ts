import "./fragments.ts";
import "./accordions.ts";
import "./header.ts";
import "./menu.ts";
import "./print.ts";
import "./year.ts";
import "./today.ts";
