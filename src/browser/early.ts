// Runs before the body is parsed, so that nothing it decides can move the page.
import "./dated.ts";
import "./fragments.ts";
import "./dialogs.ts";

document.documentElement.classList.add("js");
