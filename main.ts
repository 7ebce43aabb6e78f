import { createApp } from "./routes/app.ts";
import { loadAssets } from "./routes/assets.ts";
import { cryptoRandom } from "./routes/random.ts";
import { Database } from "./store/database.ts";

const kv = await Deno.openKv(Deno.env.get("KV_PATH"));
const app = createApp({
  db: new Database(kv),
  now: Date.now,
  random: cryptoRandom(),
  assets: await loadAssets(
    new URL("./static/", import.meta.url),
    new URL(import.meta.resolve("htmx.org/dist/htmx.esm.min.js")),
  ),
  log: console.error,
  rateLimit: Deno.env.get("RATE_LIMIT") !== "off",
  trustProxy: false,
});
Deno.serve(
  {
    hostname: Deno.env.get("HOST") ?? "127.0.0.1",
    port: Number(Deno.env.get("PORT") ?? 8000),
    automaticCompression: true,
  },
  (request, info) => app.fetch(request, { address: info.remoteAddr.hostname }),
);
