// The server behind nginx, set up as docs/deploying.md says.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { cellName } from "../../engine/board/grid.ts";
import { range } from "../faults/playing.ts";
import { newPlayer } from "../support/player.ts";
import { storedIn } from "../support/stored.ts";
import { brings, streamFrom } from "../support/events.ts";
import { seatTeam } from "../support/teams.ts";
import {
  documentedBlock,
  kvFile,
  makeCertificates,
  serving,
  tempFolder,
  withKv,
} from "./support.ts";

async function behindNginx(env = {}) {
  const free = range(2).map(() =>
    Deno.listen({ hostname: "127.0.0.1", port: 0 })
  );
  const [secure, plain] = free.map(({ addr }) => addr.port);
  const url = `https://localhost:${secure}`;
  const server = await serving({ PUBLIC_URL: url, TRUST_PROXY: "on", ...env });
  const folder = tempFolder();
  await makeCertificates(folder);
  const example = documentedBlock("proxy_pass")
    .replace("http://127.0.0.1:8000", server.url)
    .replace("listen 443", `listen 127.0.0.1:${secure}`)
    .replace("listen 80", `listen 127.0.0.1:${plain}`)
    .replace(/\S+fullchain.pem/, "server.crt")
    .replace(/\S+privkey.pem/, "server.key");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${name};`).join(" ");
  Deno.writeTextFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${temporary} 
${example} }`,
  );
  for (const listener of free) listener.close();
  const nginx = spawn(Deno.env.get("NGINX_PATH"), [
    "-p",
    folder,
    "-c",
    "nginx.conf",
    "-e",
    "stderr",
  ]);
  const exited = once(nginx, "exit");
  onTestFinished(() => (nginx.kill(), exited));
  const client = Deno.createHttpClient({
    caCerts: [Deno.readTextFileSync(`${folder}/root.crt`)],
  });
  onTestFinished(() => client.close());
  const player = (headers?) =>
    newPlayer((to, init) => fetch(to, { ...init, client }), url, headers);
  await expect.poll(async () => (await player().get("/health")).status).toBe(
    200,
  );
  return { url, client, player };
}

test("behind nginx, over https, a long Chinese answer to a plain post arrives whole, and a large upload passes", async () => {
  const player = (await behindNginx()).player({ "Accept-Language": "zh" });
  const board = Array(5).fill("*.".repeat(50));
  const id = await player.start({ board, padding: "x".repeat(1_500_000) });
  const even = range(50).map((n) => cellName({ width: 100 }, 2 * n + 1));
  await player.move(id, even.join(" "));
  const command = "row 1; row 2; " +
    even.map((cell) => `around ${cell}`).join("; ");
  const said = (await player.move(id, command)).said();
  expect(new TextEncoder().encode(said).length).toBeGreaterThan(2500);
  expect((await player.submit(`/games/${id}/moves`, { command })).said()).toBe(
    said,
  );
});

test("behind nginx, a team clears a board, and the stream brings each move as it is made", async () => {
  const file = kvFile();
  const { url, client, player } = await behindNginx(file.env);
  const [ada, bo] = [player(), player()];
  const id = await seatTeam([ada, bo], "beginner");
  await ada.move(id, "E5");
  const { mines, safe } = await withKv(file, (kv) => storedIn(kv).cells(id));
  const events = await streamFrom(url, ada, id, { client });
  for (const mine of mines.slice(0, 3)) {
    await bo.move(id, `flag ${mine}`);
    expect(await events.until(brings(mine, "flag"))).toBeDefined();
  }
  await bo.move(id, safe.join(" "));
  // On a busy machine the whole board is left to the poll.
  expect(
    await events.until(({ name, id }) => name === "poll" || id.endsWith("won")),
  ).toBeDefined();
  expect((await ada.get(`/games/${id}`)).gameStatus()).toBe("won");
});
