import process from "node:process";
import { createApp } from "./routes/app.ts";
import { loadAssets } from "./routes/http/assets.ts";
import { readConfig } from "./routes/server/config.ts";
import { cryptoRandom } from "./routes/server/random.ts";
import { serve } from "./routes/server/serve.ts";
import { Database } from "./store/database/database.ts";
import { environment } from "./store/database/location.ts";
import { openBackend } from "./store/database/open.ts";
import { runProgram } from "./store/database/operator-error.ts";

await runProgram(async () => {
  const config = readConfig(environment, process.argv.slice(2));
  const backend = await openBackend(config.location);
  const stop = new AbortController();
  const app = createApp({
    db: new Database(backend),
    now: Date.now,
    random: cryptoRandom(),
    assets: await loadAssets(
      new URL("./static/", import.meta.url),
      new URL(import.meta.resolve("htmx.org/dist/htmx.esm.min.js")),
    ),
    log: console.error,
    publicOrigin: config.publicOrigin,
    movedTo: config.movedTo,
    movedFrom: config.movedFrom,
    rateLimit: config.rateLimit,
    trustProxy: config.trustProxy,
    stopping: stop.signal,
  });
  await serve(app, config, stop);
  await backend.close();
  // A stalled connection, or a call to a silent database, would keep the process up.
  process.exit(0);
});
