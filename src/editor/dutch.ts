/** Replaces those of Sveltia's Dutch texts that would mislead the owner, or that she meets every time. */
export const dutch = {
  collections: "Inhoud",
  work_with_local_repo: "Map van de praktijk openen",
  work_with_local_repo_description: "Kies de map van uw praktijk, en sta toe dat de browser er bestanden wijzigt.",
  sign_in_using_access_token_description: "Plak hieronder uw token. Het moet uw repository mogen lezen en wijzigen.",
  sign_in_using_access_token_link: "U maakt een token aan in <a>uw instellingen bij {$service}</a>.",
  saving_entry: { error: { title: "Niet opgeslagen", description: "Uw wijziging is nog niet bewaard." } },
  local_workflow: {
    indicator: "Op deze computer",
    unsupported_browser: "Deze browser kan geen map openen. Open dit adres in Chrome of Edge.",
    disabled: "Deze browser mag geen map openen. Gebruik Chrome of Edge, of <a>schakel het in</a>.",
  },
};
