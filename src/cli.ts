import { parseArgs } from "node:util";
import type { ViteDevServer } from "vite";
import { formatProblems, OwnerError } from "./content/problems.ts";

type Options = { content: string; out?: string; port?: number; vite: ViteDevServer };

const usage = `Gebruik: praktijksite <opdracht> [--content MAP] [--out MAP] [--port NUMMER]

  init      zet de voorbeeldinhoud in deze map, of werkt de map bij na een nieuwe versie
  dev       toont de site en herlaadt bij elke wijziging
  edit      opent de editor; bouwt met --out de online editor
  check     controleert de inhoud en zegt wat u nog moet doen voordat de site live kan
  build     bouwt de site in de map dist
  preview   toont de gebouwde site zoals een host dat doet
  upload    laadt de gebouwde site op naar klassieke hosting (zie handleiding/installatie.md)`;

// Each command imports its own code, so that none waits for another's libraries.
const commands: Record<string, (options: Options) => Promise<string>> = {
  async init({ content }) {
    return (await import("./setup/init.ts")).init(".", content);
  },
  async dev({ vite, content, port }) {
    const { dev } = await import("./serve/dev.tsx");
    return `De site staat op ${await dev(vite, content, port ?? 4321)}`;
  },
  async edit({ content, out, port }) {
    if (out) {
      await (await import("./editor/node/hosted.ts")).writeEditor(content, out);
      return `De online editor staat in ${out}. Zet hem op een ander (sub)domein dan de site.`;
    }
    const { url, root } = await (await import("./editor/node/local.ts")).serveEditor(content, port ?? 4323);
    return `De editor staat op ${url}\nOpen dat adres in Chrome of Edge, en kies er de map ${root}\nLaat dit venster open. Stoppen doet u met Ctrl+C.`;
  },
  async check({ content }) {
    const { problems } = await (await import("./generator/generate.ts")).generate(content);
    const { outdatedStarter } = await import("./setup/starter.ts");
    return formatProblems([...problems, ...outdatedStarter(".")]) || "Alles is in orde. De site kan live.";
  },
  async build({ content, out = "dist" }) {
    const { files, problems, live } = await (await import("./generator/generate.ts")).generate(content);
    const { writeOutput } = await import("./generator/output.ts");
    const { outdatedStarter } = await import("./setup/starter.ts");
    writeOutput(files, out);
    const warnings = formatProblems([
      ...problems.filter(({ severity }) => severity === "warning"),
      ...outdatedStarter("."),
    ]);
    const sampleNote = live ? "" : "Dit is nog een voorbeeldsite. De opdracht check zegt wat u nog moet doen.";
    return [warnings, `De site staat in ${out}.`, sampleNote].filter(Boolean).join("\n");
  },
  async preview({ out = "dist", port }) {
    const { preview } = await import("./serve/preview.ts");
    return `De gebouwde site staat op ${(await preview(out, port ?? 4322)).url}`;
  },
  async upload({ out = "dist" }) {
    const login = (await import("./upload/lftp.ts")).readLogin(process.env);
    (await import("./upload/upload.ts")).upload(out, login);
    return `${out} staat op ${login.url}.`;
  },
};

function parse(args: string[]) {
  const text = { type: "string" } as const;
  const options = { content: text, out: text, port: text, help: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [name = "", ...extra] = positionals;
  const command = values.help ? async () => usage : Object.hasOwn(commands, name) && commands[name];
  if (!command || extra.length || Object.values(values).includes("")) throw new OwnerError(usage);
  const port = values.port === undefined ? undefined : Number(values.port);
  return { command, options: { content: values.content ?? "content", out: values.out, port } };
}

/** What the owner can mend gets a Dutch sentence. Anything else is our bug, and keeps its stack trace. */
export function explain(error: NodeJS.ErrnoException): string {
  if (error instanceof OwnerError) return error.message;
  if (/^ERR_(PARSE_ARGS|SOCKET_BAD_PORT)/.test(error.code ?? "")) return usage;
  if (error.code === "EADDRINUSE")
    return "Die poort is al in gebruik. Sluit het andere venster, of kies een andere poort met --port.";
  if (error.code === "ENOSPC" || error.code === "EDQUOT")
    return "De schijf is vol. Maak plaats vrij en probeer opnieuw.";
  if (error.path)
    return `"${error.path}" kan niet gelezen of geschreven worden (${error.code}). Kijk de naam en de rechten na.`;
  throw error;
}

export async function main(args: string[], vite: ViteDevServer) {
  try {
    const { command, options } = parse(args);
    console.log(await command({ ...options, vite }));
  } catch (error) {
    console.error(explain(error as Error));
    process.exitCode = 1;
    await vite.close();
  }
}
