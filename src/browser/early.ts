// Runs before the body is parsed, so that nothing it decides can move the page.
const page = document.documentElement.classList;

page.add("js");

// A link to a part needs the true height of all that stands above it.
page.toggle("loading", !location.hash);

// The fonts bring a new layout anyway, and a slow photo is no reason to wait.
const loaded = () => page.remove("loading");
document.fonts.addEventListener("loadingdone", loaded);
addEventListener("load", loaded);
