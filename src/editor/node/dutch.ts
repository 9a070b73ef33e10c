type Texts = { [key: string]: string | Texts };

const byCount = (one: string, more: string) => `.input {$count :integer}\n.match $count\none {{${one}}}\n* {{${more}}}`;

/** Where Sveltia's Dutch is missing or misleads, on the screens that the owner can reach. */
const ours: Texts = {
  collections: "Inhoud",
  work_with_local_repo: "Map van de praktijk openen",
  work_with_local_repo_description: "Kies de map van uw praktijk, en sta toe dat de browser er bestanden wijzigt.",
  sign_in_using_access_token_description: "Plak hieronder uw token. Het moet uw repository mogen lezen en wijzigen.",
  sign_in_using_access_token_link: "U maakt een token aan in <a>uw instellingen bij {$service}</a>.",
  sign_in_with_link: "Inloggen met een link",
  sign_in_with_link_confirmation:
    "Met deze link logt u in als {$account} bij {$service}. Ga alleen verder als u de link zelf hebt gemaakt.",
  local_workflow: {
    indicator: "Op deze computer",
    unsupported_browser: "Deze browser kan geen map openen. Open dit adres in Chrome of Edge.",
    disabled: "Deze browser mag geen map openen. Gebruik Chrome of Edge, of <a>schakel het in</a>.",
  },
  entry_saved: "Opgeslagen.",
  entry_duplicated: "Dit is een kopie, als ontwerp. Geef ze een eigen titel voordat u opslaat.",
  no_entries_created: "Hier staat nog niets.",
  create_new_entry: "Toevoegen",
  create_entry_title: "{$name} toevoegen",
  done_reordering_entries: "Volgorde opslaan",
  restore_backup_title: "Verder waar u was?",
  restore_backup_description: "Op {$datetime} wijzigde u hier iets zonder op te slaan. Wilt u dat herstellen?",
  draft_backup_saved: "Niet opgeslagen. Deze browser onthoudt wat u typte.",
  draft_backup_restored: "Uw wijzigingen zijn hersteld.",
  draft_backup_deleted: "Uw wijzigingen zijn weggegooid.",
  save_conflict: {
    modified_by: "{$name} heeft dit op {$date} gewijzigd, nadat u het opende.",
    modified: "Dit is gewijzigd nadat u het opende.",
    deleted: "Dit is verwijderd nadat u het opende.",
    overwrite_warning: "Bij het opslaan blijft die wijziging staan.",
    recreate_warning: "Als u nu opslaat, wordt het opnieuw aangemaakt.",
  },
  remote_change: {
    reload_entry: "Opnieuw laden",
    confirm_reloading_entry: "Wilt u opnieuw laden? Wat u niet hebt opgeslagen, gaat verloren.",
  },
  edit_slug: "Adres wijzigen",
  edit_x_locale: "Formulier",
  preview_x_locale: "Voorbeeld",
  show_content_options_x_locale: "Opties van het formulier tonen",
  content_options_x_locale: "Opties van het formulier",
  _sui: { text_editor: { heading_2: "Tussentitel", bulleted_list: "Opsomming", url: "Adres" } },
  list_item_options: "Opties",
  select_item: "{$name} kiezen",
  show_errors: "Fouten tonen",
  replace_image: "Foto vervangen",
  remove_image: "Foto verwijderen",
  file_unavailable: "Niet beschikbaar",
  file_unavailable_description: "Deze foto kan niet worden geladen. Misschien is ze verplaatst of verwijderd.",
  deleting_referenced_assets_note: "De foto verdwijnt ook van de site.",
  folders: "Mappen",
  more_folders: "Meer mappen",
  back_to_parent_folder: "Terug naar de vorige map",
  new_folder: "Nieuwe map",
  new_folder_name: "Naam van de map",
  new_folder_create: "Aanmaken",
  new_folder_description: "De nieuwe map komt in “{$folder}”.",
  new_folder_error: {
    empty: "Geef de map een naam.",
    invalid: "De naam mag geen schuine streep bevatten, en niet met een punt beginnen.",
    duplicate: "Die naam is hier al in gebruik.",
  },
  creating_folder: "De map wordt aangemaakt…",
  creating_folder_failed: "De map is niet aangemaakt.",
  folder_created: "De map is aangemaakt.",
  folder_options: "Opties van de map",
  show_folder_options: "Opties van de map tonen",
  folder_path: "Plaats van de map",
  folder_contents: "Inhoud",
  x_folders: byCount("1 map", "{$count} mappen"),
  rename_folder: "Map hernoemen",
  enter_new_name_for_folder: "Typ hieronder de nieuwe naam.",
  renaming_folder: "De map wordt hernoemd…",
  renaming_folder_failed: "De map is niet hernoemd.",
  folder_renamed: "De map is hernoemd.",
  delete_folder: "Map verwijderen",
  confirm_deleting_folder: "Wilt u de map “{$name}” verwijderen, met alles wat erin staat?",
  deleting_folder: "De map wordt verwijderd…",
  deleting_folder_failed: "De map is niet verwijderd.",
  folder_deleted: "De map is verwijderd.",
  assets_dialog: { no_subfolders: "In deze map staan geen mappen." },
};

/** Sveltia says "je". Before a verb that is "u", and before a noun "uw". */
const polite = (text: string) =>
  text
    .replace(/\b(Weet|Wil) je\b/g, (_, verb) => (verb === "Wil" ? "Wilt u" : "Weet u"))
    .replace(/\bJe (?=(?:kunt|hebt|bekijkt|maakt|bewerkt|moet|mag)\b)/g, "U ")
    .replace(/\b(dat|zodra|schakel) je\b/g, "$1 u")
    .replace(/\b([Jj])(?:e|ouw)\b/g, (_, first) => (first === "J" ? "Uw" : "uw"));

/** A text of ours that Sveltia no longer has, in either language, fails the bundle. */
export function inOurDutch(theirs: Texts = {}, english: Texts = {}, own = ours): Texts {
  const texts = Object.keys({ ...theirs, ...own }).map((key) => {
    if (key in own && !(key in english || key in theirs)) throw new Error(`Sveltia no longer has the text "${key}"`);
    const [their, our] = [theirs[key], own[key]];
    if (typeof (our ?? their) === "string") return [key, our ?? polite(String(their))];
    return [key, inOurDutch(Object(their), Object(english[key]), Object(our))];
  });
  return Object.fromEntries(texts);
}
