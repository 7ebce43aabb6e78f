import { once } from "node:events";
import { connect, createServer } from "node:net";

/** The bytes between a client and the server at a loopback URL, in a test's hands. */
export async function cableTo(serverUrl) {
  const url = new URL(serverUrl);
  const port = Number(url.port);
  const links = new Set();
  const counts = { roundTrips: 0, lostAcks: 0 };
  let losesAck = () => false;

  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: "127.0.0.1", port, noDelay: true });
    const link = {
      isSilent: false,
      cut() {
        client.destroy();
        server.destroy();
        links.delete(link);
      },
    };
    links.add(link);
    let isAsking = false;
    client.on("data", (bytes) => {
      if (link.isSilent) return;
      isAsking = true;
      server.write(bytes);
    });
    server.on("data", (bytes) => {
      if (link.isSilent) return;
      if (isAsking) counts.roundTrips++;
      isAsking = false;
      if (!isAcknowledgement(bytes) || !losesAck()) return client.write(bytes);
      counts.lostAcks++;
      link.cut();
    });
    for (const socket of [client, server]) {
      socket.on("error", link.cut).on("close", link.cut);
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  url.port = String(proxy.address().port);
  const cut = () => links.forEach((link) => link.cut());

  return {
    url: url.href,
    counts,
    cut,
    /** The open connections carry nothing more, and neither end is told. */
    silence: () => links.forEach((link) => link.isSilent = true),
    /** After each applied commit, `decide` says whether its connection is cut. */
    loseAcks(decide = () => false) {
      losesAck = decide;
    },
    async stop() {
      cut();
      await once(proxy.close(), "close");
    },
  };
}

/** PostgreSQL's row of one column of 36 characters, which is a new versionstamp. */
const STAMP_ROW = "D\0\0\0\x2e\0\x01\0\0\0\x24";

const isAcknowledgement = (bytes) => bytes.includes(STAMP_ROW);
