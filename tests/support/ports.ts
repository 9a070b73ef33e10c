import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../../src/serve/host.ts";

/** For a server that cannot choose a port itself. */
export async function freePort() {
  const { server } = await listen(() => {}, 0);
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function untilListening(port, tries = 600) {
  const socket = connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
  } catch (error) {
    if (!tries) throw error;
    await sleep(100);
    await untilListening(port, tries - 1);
  } finally {
    socket.destroy();
  }
}
