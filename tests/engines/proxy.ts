import { listen } from "../../src/serve/host.ts";

/** A proxy that refuses everything and notes the hosts, so that no engine's request leaves the machine. */
export async function refusingProxy() {
  const hosts = [];
  const { server } = await listen((request, response) => {
    hosts.push(request.headers.host);
    response.writeHead(403).end();
  }, 0);
  server.on("connect", (request, socket) => {
    hosts.push(request.url.replace(/:\d+$/, ""));
    // A refused browser may hang up first.
    socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  return { server, port: server.address().port, hosts };
}
