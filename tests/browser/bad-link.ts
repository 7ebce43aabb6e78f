import { once } from "node:events";
import { createServer, request } from "node:http";
import { pipeline } from "node:stream/promises";
import { sleep } from "../support/sleep.ts";

/**
 * A loopback proxy. `link.lagMs` gives each way's delay, and `link.fateOf` what
 * befalls a request: "refused" before the server, or after it "cut" off or
 * "swallowed" without a word. Both may be changed at any time.
 * A stream of events hangs, unless `link.passesStreams` is set.
 * `link.dropsHeaders` lists headers to take off each reply. `link.overtaken`
 * counts the posts, and their replies, that came through after a later one.
 */
export async function badLink(target, faults = {}) {
  const link = { lagMs: () => 0, fateOf: () => undefined, ...faults };
  link.overtaken = { posts: 0, replies: 0 };
  const latest = { posts: 0, replies: 0 };
  let posts = 0;
  const proxy = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const fate = link.fateOf(method, url);
    const number = method === "POST" ? ++posts : undefined;
    const note = (kind) => {
      if (number < latest[kind]) link.overtaken[kind]++;
      else if (number) latest[kind] = number;
    };
    const body = await Array.fromAsync(incoming).catch(() => undefined);
    await sleep(link.lagMs(method, url));
    if (!body || fate === "refused") return outgoing.destroy();
    note("posts");
    const passed = request(target + url, { method, headers }, async (reply) => {
      if (
        link.passesStreams && headers.accept === "text/event-stream" && !fate
      ) {
        outgoing.writeHead(reply.statusCode, reply.headers);
        return pipeline(reply, async function* (chunks) {
          for await (const chunk of chunks) {
            await sleep(link.lagMs(method, url));
            yield chunk;
          }
        }, outgoing).catch(() => {});
      }
      // A stream that hangs here is cut off when its server is killed.
      const chunks = await Array.fromAsync(reply).catch(() => undefined);
      await sleep(link.lagMs(method, url));
      if (fate === "swallowed") return;
      if (!chunks || fate === "cut") return outgoing.destroy();
      note("replies");
      for (const name of link.dropsHeaders ?? []) delete reply.headers[name];
      outgoing.writeHead(reply.statusCode, reply.headers);
      for (const chunk of chunks) outgoing.write(chunk);
      outgoing.end();
    });
    passed.on("error", () => outgoing.destroy());
    for (const chunk of body) passed.write(chunk);
    passed.end();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  link.url = `http://127.0.0.1:${proxy.address().port}`;
  link.close = () => {
    proxy.closeAllConnections();
    proxy.close();
  };
  return link;
}
