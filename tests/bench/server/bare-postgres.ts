// The baseline on PostgreSQL: Deno.serve, and a move's commit through the same backend.
import { openPostgres } from "../../../store/database/postgres/postgres.ts";

const backend = await openPostgres(Deno.env.get("KV_PATH"));
const value = { format: 1, data: new Uint8Array(700) };
const stamps = new Map();

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  // The same words as the game's, so that the same code starts both.
  onListen: ({ port }) =>
    console.log(`Minesweeper is at http://127.0.0.1:${port}/\nIts bare twin.`),
}, async (request) => {
  const [, , id] = new URL(request.url).pathname.split("/");
  await request.text();
  const key = ["bare", id];
  const { ok, versionstamp } = await backend.commit(
    [
      { key, versionstamp: stamps.get(id) ?? null },
      { key: ["browser", id], versionstamp: null },
    ],
    [{ kind: "set", key, value, expireInMs: 90 * 86_400_000 }],
  );
  stamps.set(id, versionstamp);
  return new Response("ok", { status: ok ? 200 : 409 });
});
