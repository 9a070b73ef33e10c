import type { Files } from "../../generator/assets.ts";
import { inlineFonts } from "../../generator/fonts.ts";
import { apacheHeaders, type Headers, headersRule } from "../../generator/headers.ts";
import { apacheBasics } from "../../generator/htaccess.ts";
import { fontsFile, type Settings, settingsFile } from "../settings.ts";
import { bundle } from "./bundle.ts";
import { editorHeaders, securityPolicy } from "./policy.ts";

const htaccess = ({ online }: Settings, headers: Headers) => `AddType application/wasm .wasm

${apacheBasics(online?.siteUrl ?? "")}
${apacheHeaders(headers)}
<IfModule mod_deflate.c>
  AddOutputFilterByType DEFLATE text/javascript application/javascript
</IfModule>
`;

/** The editor as the files of a static site. It holds no content, so a save never asks for a new build of it. */
export async function editorSite(settings: Settings): Promise<Files> {
  const files = await bundle({ minify: !!settings.online });
  const policy = securityPolicy(settings);
  const headers = editorHeaders(policy);
  // For a host that reads neither file of headers.
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return files
    .set(
      "index.html",
      String(files.get("index.html")).replace("<title>", () => `${meta}\n    <title>`),
    )
    .set(settingsFile, JSON.stringify(settings))
    .set(fontsFile, await inlineFonts())
    .set("_headers", headersRule("/*", headers))
    .set(".htaccess", htaccess(settings, headers));
}
