import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { storedIn } from "../support/stored.ts";
import { streamFrom } from "../support/events.ts";
import { seatTeam } from "../support/teams.ts";
import { kvFile, serving, withKv } from "./support.ts";

async function socketTo({ url }) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  onTestFinished(() => void socket.destroy());
  let heard = "";
  socket.on("data", (chunk) => heard += chunk);
  socket.on("error", (error) => heard += error.code);
  await once(socket, "connect");
  return { write: (text) => socket.write(text), heard: () => heard };
}

/** A move whose route is running, and waits for the body. */
async function postInFlight(server) {
  const player = server.player();
  const id = await player.start();
  const body = "command=flag+A1";
  const socket = await socketTo(server);
  socket.write([
    `POST /games/${id}/moves HTTP/1.1`,
    `Host: ${new URL(server.url).host}`,
    `Origin: ${server.url}`,
    `Cookie: player=${player.cookies.get("player")}`,
    "Content-Type: application/x-www-form-urlencoded",
    `Content-Length: ${body.length}`,
    "Expect: 100-continue",
    "\r\n",
  ].join("\r\n"));
  await expect.poll(socket.heard).toContain("100 Continue");
  return { id, heard: socket.heard, finish: () => socket.write(body) };
}

test.each(["SIGINT", "SIGTERM"])(
  "%s, even twice, lets a post in flight finish",
  async (signal) => {
    const file = kvFile();
    const server = await serving(file.env);
    const post = await postInFlight(server);
    Deno.kill(server.pid, signal);
    await expect.poll(server.output).toContain(`Stopping on ${signal}.`);
    const exit = server.stop(signal);
    post.finish();

    await expect.poll(post.heard).toContain("303 See Other");
    expect(await exit).toBe(0);
    const saved = await withKv(file, (kv) => storedIn(kv).game(post.id));
    expect(saved.game.covers[0]).toBe("flag");
  },
);

test("idle and stalled connections do not keep a stopping server up", async () => {
  const server = await serving();
  await socketTo(server);
  (await socketTo(server)).write("GET / HTTP/1.1\r\nHo");
  await postInFlight(server);
  expect(await server.stop("SIGINT")).toBe(0);
});

test("a stopping server ends its streams, and does not cut them off", async () => {
  const server = await serving(kvFile().env);
  const player = server.player();
  const events = await streamFrom(server.url, player, await seatTeam([player]));
  const exit = server.stop("SIGTERM");
  // One that was still open when the server's patience ran out would fail here.
  expect(await events.until(() => false)).toBeUndefined();
  expect(await exit).toBe(0);
});
