import type { Backend } from "@sveltia/cms";
import { OwnerError } from "../../content/problems.ts";

/** The git service that the online editor commits to, and the only origin that it may talk to. */
export function backendFor(repositoryUrl: string): { backend: Backend; apiOrigin: string } {
  const { origin, hostname, pathname } = new URL(repositoryUrl);
  // The address bar may show a page inside the repository; GitLab starts that part with /-/.
  const steps = pathname
    .replace(/\/-\/.*|(?:\.git)?\/*$/, "")
    .split("/")
    .slice(1);
  if (steps.length < 2) {
    throw new OwnerError(
      `"${repositoryUrl}" is niet het adres van een repository. Het ziet eruit als https://github.com/naam/praktijk.`,
    );
  }
  const auth_methods: ["token"] = ["token"];
  const service = hostname.replace(/^www\./, "");
  if (service === "github.com") {
    const repo = steps.slice(0, 2).join("/");
    return { backend: { name: "github", repo, auth_methods }, apiOrigin: "https://api.github.com" };
  }
  if (service === "gitlab.com") {
    return { backend: { name: "gitlab", repo: steps.join("/"), auth_methods }, apiOrigin: "https://gitlab.com" };
  }
  // Gitea and Forgejo may be installed in a subfolder.
  const base_url = [origin, ...steps.slice(0, -2)].join("/");
  const repo = steps.slice(-2).join("/");
  return {
    backend: { name: "gitea", repo, base_url, api_root: `${base_url}/api/v1`, auth_methods },
    apiOrigin: origin,
  };
}
