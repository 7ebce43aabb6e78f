import { createRequire } from "node:module";

// The package does not export its loader, which picks this platform's binary.
const entry = createRequire(import.meta.url).resolve("@deno/kv");
const backend = createRequire(entry)("./_napi_index.cjs");

const TOKEN = "loopback-token";

/**
 * A KV Connect server on loopback, over the Deno team's own backend. It keeps
 * its data in the file at `path`, or else in memory, and answers after `awayMs`.
 */
export function startKvConnect(path?, { awayMs = 0 } = {}) {
  const db = backend.open(path ?? ":memory:", path === undefined, false);
  const databaseId = crypto.randomUUID();
  const counts = { reads: 0, writes: 0, lostAcks: 0, turnedAway: 0 };
  /** For each open watch, a function that ends it. */
  const watches = new Set();
  const endWatches = () => watches.forEach((end) => end());
  let isDown = false;
  let lossOf = () => undefined;

  /** Each message follows its length, in four bytes. */
  async function watch(body) {
    const id = await backend.startWatch(db, body, false);
    let end;
    const forget = () =>
      watches.delete(end) && (backend.endWatch(db, id, false), true);
    return new ReadableStream({
      start: (stream) => watches.add(end = () => forget() && stream.close()),
      async pull(stream) {
        const message = await backend.dequeueNextWatchMessage(db, id, false);
        if (!message || !watches.has(end)) return end();
        stream.enqueue(new Uint8Array(Uint32Array.of(message.length).buffer));
        stream.enqueue(new Uint8Array(message));
      },
      cancel: forget,
    });
  }

  async function answer(request) {
    const body = new Uint8Array(await request.arrayBuffer());
    if (request.headers.get("Authorization") !== `Bearer ${TOKEN}`) {
      return new Response("The token is wrong.", { status: 401 });
    }
    if (awayMs) await new Promise((go) => setTimeout(go, awayMs));
    if (isDown) {
      counts.turnedAway++;
      return new Response("Down.", { status: 503 });
    }
    switch (new URL(request.url).pathname) {
      case "/v2/snapshot_read":
        counts.reads++;
        return new Response(await backend.snapshotRead(db, body, false));
      case "/v2/atomic_write": {
        counts.writes++;
        const written = await backend.atomicWrite(db, body, false);
        const status = lossOf();
        if (!status) return new Response(written);
        counts.lostAcks++;
        return new Response("The acknowledgement was lost.", { status });
      }
      case "/v2/watch":
        return new Response(await watch(body));
      default:
        return Response.json({
          version: 3,
          databaseId,
          endpoints: [{ url: "/v2", consistency: "strong" }],
          token: TOKEN,
          expiresAt: new Date(Date.now() + 86_400_000).toISOString(),
        });
    }
  }

  const server = Deno.serve({
    hostname: "127.0.0.1",
    port: 0,
    onListen() {},
    // The backend refuses a request over its limits, and so does denokv.
    onError: (error) => new Response(String(error), { status: 400 }),
  }, answer);
  const url = `http://127.0.0.1:${server.addr.port}`;

  return {
    url,
    token: TOKEN,
    /** What a process needs in order to use this database. */
    env: { KV_PATH: url, DENO_KV_ACCESS_TOKEN: TOKEN },
    counts,
    openWatches: () => watches.size,
    /** A client in this process, for the caller to close. */
    open() {
      Deno.env.set("DENO_KV_ACCESS_TOKEN", TOKEN);
      return Deno.openKv(url);
    },
    /** While down, all is answered 503, on which Deno's client waits and tries again. */
    outage(down = true) {
      isDown = down;
      if (down) endWatches();
    },
    /**
     * After each applied commit, `statusOf` may give a status to answer with in
     * place of the result. On a 5xx Deno's client sends the commit again, which
     * then fails its own checks; on a 4xx it throws. Without an argument, no
     * more are lost.
     */
    loseAcks(statusOf = () => undefined) {
      lossOf = statusOf;
    },
    async stop() {
      isDown = true;
      endWatches();
      await server.shutdown();
      backend.close(db, false);
    },
  };
}
