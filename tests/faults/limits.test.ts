import { describe, expect, onTestFinished, test } from "vitest";
import { MAX_BOARD_BYTES } from "../../engine/formats/read.ts";
import { MAX_FORM_BYTES } from "../../routes/http/body.ts";
import { testApp } from "../support/app.ts";
import { startServer } from "../support/server.ts";
import { insist, range, storedMoves } from "./playing.ts";

async function newGame() {
  const app = await testApp();
  const player = app.player();
  const id = await player.start();
  const moves = () => storedMoves(app.kv, id, app.clock.now);
  return { player, id, moves };
}

const flags = (count) => `flag${" A1".repeat(count)}`;

describe("a body", () => {
  const formHeaders = (origin) => ({
    Origin: origin,
    "Content-Type": "application/x-www-form-urlencoded",
  });

  test("may fill the limit but not pass it, with or without Content-Length", async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const player = server.player();
    const { location } = await insist(() => player.post("/games"));
    for (
      const [path, fields, limit] of [
        [`${location}/moves`, "command=status", MAX_FORM_BYTES],
        ["/settings", "theme=dark", MAX_FORM_BYTES],
        ["/games", "level=ten", MAX_BOARD_BYTES + MAX_FORM_BYTES],
      ]
    ) {
      for (const isStreamed of [false, true]) {
        const statuses = [];
        for (const size of [limit, limit + 1]) {
          const text = `${fields}&padding=`.padEnd(size, "x");
          const reply = await insist(() =>
            player.request(path, {
              method: "POST",
              // A refused body is left unread, so its connection is spent.
              headers: { ...formHeaders(server.url), Connection: "close" },
              body: isStreamed ? new Blob([text]).stream() : text,
            })
          );
          statuses.push(reply.status);
        }
        expect(statuses, `${path}, streamed: ${isStreamed}`)
          .toEqual([303, 413]);
      }
    }
  });

  test("that goes on and on is not read beyond the limit", async () => {
    const { player, id } = await newGame();
    let sent = 0;
    const reply = await player.request(`/games/${id}/moves`, {
      method: "POST",
      headers: formHeaders("http://game.test"),
      body: new ReadableStream({
        pull(stream) {
          stream.enqueue(new Uint8Array(1024).fill(120));
          if ((sent += 1024) > 100 * MAX_FORM_BYTES) stream.close();
        },
      }),
    });
    expect(reply.status).toBe(413);
    expect(sent).toBeLessThan(2 * MAX_FORM_BYTES);
  });
});

test("a post takes 200 moves; of 201 it plays none", async () => {
  const { player, id, moves } = await newGame();
  for (const command of [flags(201), `${flags(100)}; ${flags(101)}`]) {
    expect((await player.move(id, command)).status).toBe(413);
  }
  expect(await moves()).toEqual([]);
  expect((await player.move(id, flags(200))).status).toBe(200);
  expect(await moves()).toHaveLength(200);
});

test("200 moves fit in a post even in full-width letters", async () => {
  const { player, id, moves } = await newGame();
  await player.move(id, "ｑｕｅｓｔｉｏｎ　Ａ１；".repeat(200));
  expect(await moves()).toHaveLength(200);
});

test("a game takes 50,000 moves, and after that only end", async () => {
  const { player, id, moves } = await newGame();
  await player.move(id, flags(199));
  for (const _ of range(249)) await player.move(id, flags(200));
  const reply = await player.move(id, "flag B1 C1");
  expect([reply.state("B1"), reply.state("C1")]).toEqual(["flag", "hidden"]);
  expect(reply.said()).toContain("50,000");
  expect((await player.move(id, "end")).gameStatus()).toBe("lost");
  expect((await moves()).slice(49_998)).toEqual(["flag A1", "flag B1", "end"]);
});
