import { once } from "node:events";
import { createServer, request } from "node:http";
import { onTestFinished } from "vitest";
import { seeded } from "../support/random.ts";

/**
 * A loopback proxy with a round trip of 150 ms that jitters. Of the posts that
 * reach the server, it cuts off some replies and swallows one without a word.
 */
export async function badLink(target, seed) {
  const random = seeded(seed);
  const lag = () => new Promise((go) => setTimeout(go, 25 + random(100)));
  const link = { posts: 0, dropped: 0 };
  const proxy = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const post = url.endsWith("/moves") ? ++link.posts : 0;
    const body = await Array.fromAsync(incoming);
    await lag();
    const passed = request(target + url, { method, headers }, async (reply) => {
      const chunks = await Array.fromAsync(reply);
      await lag();
      if (post === 8 || post % 5 === 2) {
        link.dropped++;
        if (post !== 8) outgoing.destroy();
        return;
      }
      outgoing.writeHead(reply.statusCode, reply.headers);
      for (const chunk of chunks) outgoing.write(chunk);
      outgoing.end();
    });
    passed.on("error", () => outgoing.destroy());
    for (const chunk of body) passed.write(chunk);
    passed.end();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.closeAllConnections();
    proxy.close();
  });
  link.url = `http://127.0.0.1:${proxy.address().port}`;
  return link;
}
