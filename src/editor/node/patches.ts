/** The packages that Sveltia loads on demand in this editor. */
export const libraries = { immutable: "immutable/dist/immutable.es.js", exifr: "exifr/dist/lite.esm.mjs" };

/**
 * What Sveltia's public API cannot do, as edits to its minified code. `hooks` is `browser/hooks.ts`, and `ID` stands
 * for a minified name. The readable source is in the package's `npm/index.js.map`.
 */
const patches = [
  {
    why: "A format is told neither a file's path nor that a file is gone.",
    find: /\((ID),ID=>ID\(\{file:ID,entries:ID,entryMap:ID,errors:ID\}\)\),/,
    put: "$&hooks.loaded($1),",
  },
  {
    why: "No event says that the texts and the photos are in.",
    find: /ID\(`The site data is ready`\)/,
    put: "hooks.announce(),$&",
    times: 2,
  },
  {
    why: "With a random id, an entry is stored twice after a reload or a photo's new name.",
    find: /(\{entries:ID\.filter\((ID)=>\(ID\.id=)ID\(\)/,
    put: "$1$2.locales._default.path",
  },
  {
    why: "No event comes before a new order or a change under Media, nor after a failure. Every write passes here.",
    find: /(\[\.\.\.(ID)\.current\.filter\([^,]*,\.\.\.ID\])\},(ID=async\(\{changes:(ID),savingEntries:(ID)=\[\],savingAssets:ID=\[\],options:(ID)\}\)=>\{let\{commitChanges:(ID),fetchLastCommit:ID\}=(ID)\.current;)try\{await ID\(\)\}catch\(ID\)\{[^}]*\}/,
    put: "$1,hooks.announce()},connected=hooks.connect({backend:()=>$8.current,assets:$2}),$3$7=()=>hooks.commit($4,$5,$6);",
  },
  {
    why: "Its own conflict check misses restored forms and the local folder, and takes her own commit for another's.",
    find: /let (ID)=await ID\(ID\);if\(\1&&!ID\)throw Error\(`save_conflict`,\{cause:\1\}\)/,
    put: "",
  },
  {
    why: "`hooks.commit` has said what went wrong, in Dutch.",
    find: /(\.message===`saving_failed`\?)\(ID\(ID,!0\),ID\([^()]*\)\)/,
    put: "$1undefined",
  },
  {
    why: "On the first visit to a local folder it keeps no copy of a form, so a link to another form would lose her edits.",
    find: /if\((ID)&&!ID\)(\{let\{databaseName:ID\}=.{0,60}`draft-backups`)/,
    put: "if($1)$2",
  },
  {
    why: "A duplicate would be published and reviewed, like its original.",
    find: /(\((ID)\[ID\]=``\),)(ID\?\.widget===`hidden`)/,
    put: "$1hooks.startCopy($2),$3",
  },
  {
    why: "A long text waits 100 ms before it passes on a keystroke.",
    find: /(\?\.isComposing\(\)\|\|\(async\(\)=>\{await ID)\(100\)/,
    put: "$1(0)",
  },
  {
    why: 'Its sidebar would say "no errors" beside ours, and has nothing else for the owner.',
    find: /return\[\{key:`slug`,icon:.{0,300}\.length\}\]/,
    put: "return[]",
  },
  {
    why: "It leaves these imports to a bundler.",
    find: new RegExp(`import\\(\`(${Object.keys(libraries).join("|")})[^\`]*\`\\)`),
    put: 'import("./$1.js")',
    times: Object.keys(libraries).length,
  },
  {
    why: "Whichever language it picks, it gets our Dutch.",
    find: /import\(`\.\.\/locales\/[\w-]+\.json`\)/,
    put: 'import("./nl.js")',
    times: 28,
  },
  {
    why: "It brings its own fonts, but its component library still names the same ones on a CDN.",
    find: /@font-face \{[^}]*url\(https:[^}]*\}/,
    put: "",
    times: 3,
  },
];

/** Throws when a patch no longer matches, so that an upgrade of Sveltia cannot drop one in silence. */
export function patched(code: string): string {
  return patches.reduce((code, { why, find, put, times = 1 }) => {
    const pattern = new RegExp(find.source.replaceAll("ID", "[\\w$]{1,4}"), "g");
    const found = code.match(pattern)?.length ?? 0;
    if (found !== times) throw new Error(`A patch of Sveltia matches ${found} times instead of ${times}: ${why}`);
    return code.replace(pattern, put);
  }, code);
}
