import { createApp } from "../../routes/app.ts";
import { loadAssets } from "../../routes/http/assets.ts";
import { patientDatabase } from "./database.ts";
import { newKv } from "./new-kv.ts";
import { newPlayer } from "./player.ts";
import { seeded } from "./random.ts";
import { storedIn } from "./stored.ts";

const root = new URL("../../", import.meta.url);
const assets = await loadAssets(
  new URL("static/", root),
  new URL("node_modules/htmx.org/dist/htmx.esm.min.js", root),
);

export const ORIGIN = "http://game.test";

/**
 * The real app on real in-memory KV, with a clock that moves only when told.
 * Pass `kv` or `clock` to share them between instances, `through` for the app
 * to reach KV by another way, and any service to replace it.
 */
export async function testApp(
  {
    seed = 1,
    kv,
    through,
    clock = { now: Date.UTC(2030, 0, 15, 12) },
    ...services
  } = {},
) {
  kv ??= await newKv();
  const logged = [];
  const now = () => clock.now;
  const app = createApp({
    db: patientDatabase(through ?? kv),
    now,
    random: seeded(seed),
    assets,
    log: (line) => logged.push(line),
    rateLimit: false,
    trustProxy: false,
    ...services,
  });
  return {
    app,
    kv,
    clock,
    logged,
    stored: storedIn(kv, now),
    player: (headers, address = "192.0.2.1") =>
      newPlayer(
        (url, init) => app.request(url, init, { address }),
        ORIGIN,
        headers,
      ),
  };
}
