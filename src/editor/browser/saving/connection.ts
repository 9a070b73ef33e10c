import { settings } from "../settings.ts";

/** Sveltia waits for ever on a server that hangs, and loses the cause of a failure. This watches its requests. */

const patienceMs = 20_000;
/** A photo on its way up gets the time that a poor mobile connection needs. */
const slowBytesPerMs = 20;

let lastFailure: number | "silence" | "unreachable" | undefined;

export function watchRequests(apiOrigin: string) {
  const send = window.fetch;
  window.fetch = async (url, options) => {
    if (!String(url).startsWith(`${apiOrigin}/`)) return send(url, options);
    const wait = patienceMs + String(options?.body ?? "").length / slowBytesPerMs;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), wait);
    try {
      const response = await send(url, { ...options, signal: stop.signal });
      if (!response.ok) lastFailure = response.status;
      // A photo on its way down takes what it takes; any other answer must also end in time.
      if (response.headers.get("content-type")?.includes("json")) await response.clone().arrayBuffer();
      return response;
    } catch (error) {
      lastFailure = stop.signal.aborted ? "silence" : "unreachable";
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };
}

export function forgetFailure() {
  lastFailure = undefined;
}

/** A server that was given up on may still finish its work. */
export const gaveUpWaiting = () => lastFailure === "silence";

/** The cause of the failure that just happened, and the next step. */
export function explainFailure(): string {
  const [failure, again] = [lastFailure, "klik dan opnieuw op Opslaan."];
  if (!settings.online) {
    return `De browser kan uw map niet lezen of wijzigen. Kijk na of ze er nog staat en of de schijf niet vol is, en ${again}`;
  }
  const server = new URL(settings.online.repositoryUrl).hostname;
  const signIn =
    "Maak een nieuw token, herlaad deze pagina en log ermee in. Open dan dit formulier en kies Herstellen.";
  if (failure === "unreachable") return `Er is geen verbinding met ${server}. Kijk uw internet na, en ${again}`;
  if (failure === "silence") return `${server} antwoordt niet. Wacht enkele minuten, en ${again}`;
  if (failure === 401) return `Uw token is verlopen of ingetrokken. ${signIn}`;
  if (failure === 403 || failure === 404) {
    return `Uw token mag de repository nu niet wijzigen. Probeer het straks opnieuw. Blijft het zo, log dan uit, en weer in met een token dat mag lezen en schrijven.`;
  }
  if (failure && (failure >= 500 || failure === 429))
    return `${server} heeft een storing. Wacht enkele minuten, en ${again}`;
  return `${server} weigerde de wijziging, misschien omdat iemand anders net iets opsloeg. Kijk na of uw token mag schrijven, en ${again}`;
}
