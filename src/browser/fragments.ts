/** `#Filler` and `#filler?utm_source=x` both mean `#filler`: every id of this site is in lower case. */
function tidyFragment() {
  const fragment = location.hash.match(/^#[\w-]+/)?.[0].toLowerCase();
  if (fragment && fragment !== location.hash) location.replace(fragment);
}

addEventListener("popstate", tidyFragment);
tidyFragment();
