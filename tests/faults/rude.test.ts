// What bounds the harm that one visitor can do. The figures are a benchmark's.
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { Hono } from "hono";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { inSlices, slowLane } from "../../routes/http/slow-work.ts";
import { WorkQueue } from "../../routes/http/work-queue.ts";
import {
  readSignedResult,
  signResult,
} from "../../routes/play/signed-result.ts";
import { CATALOGUES } from "../../views/words/languages.ts";
import { serving } from "../operations/support.ts";
import { ORIGIN, testApp } from "../support/app.ts";
import { seeded } from "../support/random.ts";
import { range, visiting } from "./playing.ts";
import { memoryKv } from "./tapped-kv.ts";

const LARGEST = { level: "custom", width: 100, height: 100 };
const FORM = {
  Origin: ORIGIN,
  "Content-Type": "application/x-www-form-urlencoded",
};

function fakeTime(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

describe("the line", () => {
  function shortLine(waitMs = 60_000) {
    const line = new WorkQueue({
      places: 2,
      placesPerAddress: 1,
      all: 6,
      perAddress: 3,
      perPlayer: 2,
      waitMs,
    });
    const [served, leaves] = [[], []];
    /** A name such as `a1` is player 1 at address a. */
    const enter = (player, signal = new AbortController().signal) =>
      line.enter({ address: player[0], player }, signal).then((leave) => {
        served.push(player);
        leaves.push(leave);
      }, (error) => error.status ?? error.name);
    const leaveAll = async (count) => {
      for (let i = 0; i < count; i++) {
        await expect.poll(() => leaves[i]).toBeDefined();
        leaves[i]();
      }
    };
    return { enter, served, leaveAll };
  }

  test("serves another address before one visitor's second request, and refuses what it cannot hold", async () => {
    const { enter, served, leaveAll } = shortLine();
    const outcomes = ["a1", "a1", "a1", "a2", "a3", "b1", "c1", "d1", "e1"].map(
      (each) => enter(each),
    );
    expect(await Promise.all([2, 4, 8].map((i) => outcomes[i]))).toEqual([
      429,
      429,
      503,
    ]);
    expect(served).toEqual(["a1", "b1"]);
    await leaveAll(6);
    expect(served).toEqual(["a1", "b1", "c1", "d1", "a1", "a2"]);
  });

  test("lets go of those who leave, and of those who have waited too long", async () => {
    const { enter } = shortLine(20);
    const client = new AbortController();
    await enter("a1");
    const waiting = enter("a1", client.signal);
    client.abort();
    expect(await waiting).toBe("AbortError");
    expect(await enter("a1")).toBe(503);
  });
});

describe("slow work", () => {
  /** A route whose work takes 10 ms a step, by a clock that only it moves. */
  function slowApp(onStep = () => {}) {
    fakeTime("performance");
    const clock = { now: 0 };
    function* work(steps) {
      for (let step = 1; step <= steps; step++) {
        vi.advanceTimersByTime(10);
        onStep(step);
        if (step < steps) yield;
      }
    }
    const app = new Hono()
      .onError((error, c) => c.text(error.name, error.status ?? 400))
      .use((c, next) => {
        c.set("services", { now: () => clock.now, rateLimit: true });
        c.set("caller", { player: "ada" });
        return next();
      }, slowLane())
      .get("/:steps", async (c) => {
        await inSlices(c, work(Number(c.req.param("steps"))));
        return c.text("done");
      });
    return { app, clock };
  }

  test("stops when its client has gone", async () => {
    const client = new AbortController();
    let done = 0;
    const { app } = slowApp((step) => (done = step) === 5 && client.abort());
    await app.request("/100", { signal: client.signal });
    expect(done).toBe(5);
  });

  test("is paid for by its length, and a debt bars no quick work", async () => {
    const { app, clock } = slowApp((step) =>
      step === 4 && vi.advanceTimersByTime(5500)
    );
    const statuses = [];
    for (const steps of [5, 5, 5, 1]) {
      statuses.push((await app.request(`/${steps}`)).status);
    }
    expect(statuses).toEqual([200, 200, 429, 200]);
    clock.now += 4000;
    expect((await app.request("/5")).status).toBe(200);
  });

  test("of many huge pages at once a few are drawn, and the rest refused in words", async () => {
    const { player } = await testApp();
    const ada = player();
    const id = await ada.start({ ...LARGEST, mines: 900 });
    const replies = await Promise.all(
      range(12).map(() => ada.get(`/games/${id}`)),
    );
    const refused = replies.filter(({ status }) => status === 429);
    expect(refused.length).toBeGreaterThanOrEqual(4);
    expect(refused[0].text).toContain("Too many requests");
    expect(replies.map(({ status }) => status)).toContain(200);
  });

  test("a no-guess deal that was refused is not worked again, on any instance", async () => {
    const kv = await memoryKv();
    const random = vi.fn(seeded(1));
    const [first, second] = [
      await testApp({ kv }),
      await testApp({ kv, random }),
    ];
    const ada = first.player();
    const id = await ada.start({ ...LARGEST, mines: 5000, no_guess: "on" });
    const said = (await ada.move(id, "J10", { key: "tab-1" })).said();
    expect(said).toContain("guess");
    expect(
      (await visiting(second, ada).move(id, "J10", { key: "tab-1" })).said(),
    ).toBe(said);
    expect(random).not.toHaveBeenCalled();
  });
});

describe("a post", () => {
  test.for(["board", "name", "width"])(
    "with a huge %s comes back as a small page that says so",
    async (field) => {
      const { player } = await testApp();
      const fields =
        { name: { mode: "arcade" }, width: { level: "custom" } }[field];
      const reply = await player().post("/games", {
        ...fields,
        [field]: '"'.repeat(600_000),
      });
      expect(reply.status).toBe(400);
      expect(reply.text.length).toBeLessThan(20_000);
      expect(reply.text).toContain("too long to show here again");
    },
  );

  test("with a mistake in the largest board loses none of it", async () => {
    const { player } = await testApp();
    const board = (". ".repeat(100) + "\n").repeat(99) + "!";
    const reply = await player().post("/games", { board });
    expect(reply.find("textarea").textContent).toContain(board);
  });

  test.for([URLSearchParams, FormData])(
    "has 100 fields at most, as %o",
    async (Body) => {
      const { player } = await testApp();
      const statuses = [];
      for (const count of [100, 101]) {
        const body = new Body();
        for (const n of range(count)) body.append(`field${n}`, "");
        const init = { method: "POST", headers: { Origin: ORIGIN }, body };
        statuses.push((await player().request("/games", init)).status);
      }
      expect(statuses).toEqual([303, 413]);
    },
  );

  test("that stalls is timed out, and one visitor's uploads do not pile up", async () => {
    const { player } = await testApp();
    const ada = player();
    await ada.get("/help");
    fakeTime("setTimeout", "clearTimeout");
    const uploads = range(3).map(() =>
      ada.request("/games", {
        method: "POST",
        headers: FORM,
        body: new ReadableStream({
          start: (stream) => stream.enqueue(new Uint8Array(40_000)),
        }),
      })
    );
    // Which of them arrives first is up to KV.
    expect((await Promise.race(uploads)).status).toBe(429);
    await vi.advanceTimersByTimeAsync(10_000);
    const statuses = (await Promise.all(uploads)).map(({ status }) => status);
    expect(statuses.sort()).toEqual([408, 429, 503]);
  });

  test.for([100, 100_000])(
    "of %d bytes that is closed half-way is a quiet 400",
    async (length) => {
      const server = await serving();
      const { host, hostname, port } = new URL(server.url);
      const socket = await Deno.connect({ hostname, port: Number(port) });
      await socket.write(Buffer.from([
        "POST /games HTTP/1.1",
        `Host: ${host}`,
        `Origin: ${server.url}`,
        `Content-Type: ${FORM["Content-Type"]}`,
        `Content-Length: ${length}`,
        "",
        "level=ten",
      ].join("\r\n")));
      await socket.closeWrite();
      expect(await new Response(socket.readable).text()).toMatch(
        /^HTTP\/1.1 400/,
      );
      expect(server.output()).not.toContain("POST");
    },
  );
});

test("words that will not fit in a header are cut, and say so", () => {
  const caller = { token: "secret", w: CATALOGUES.en };
  const at = { id: "game", version: 1, now: 0 };
  const text = signResult(caller, at, {
    said: randomBytes(4000).toString("hex") + "地雷",
  });
  expect(text.length).toBeLessThan(2100);
  expect(readSignedResult(caller, at, text).said).toMatch(
    /^….*地雷 There are too many other results/,
  );
});
