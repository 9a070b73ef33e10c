function openLinkedSection() {
  const section = document.getElementById(location.hash.slice(1))?.closest("details");
  if (section) section.open = true;
}

addEventListener("popstate", openLinkedSection);
openLinkedSection();
