import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { serving } from "../../operations/support.ts";
import { ORIGIN, testApp } from "../../support/app.ts";
import {
  attribute,
  causeOf,
  entriesOf,
  HTMX,
  newGame,
  text,
} from "../support.ts";

const PAGES = [
  ...["/", "/new", "/help", "/goodbye", "/stats", "/settings", "/daily"],
  "/leaderboard",
];
const cookieOf = (reply) =>
  reply.headers.getSetCookie().find((each) => each.startsWith("player="));

describe("the player's cookie", () => {
  test("it is 128 bits, HttpOnly, Lax and good for 400 days", async () => {
    const { player } = await testApp();
    const cookies = [await player().get("/"), await player().post("/games")]
      .map((reply) => cookieOf(reply).split("; "));
    for (const [pair, ...rest] of cookies) {
      expect(pair).toMatch(/^player=[\w-]{22}$/);
      expect(rest.sort())
        .toEqual(["HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=Lax"]);
    }
    expect(cookies[0][0]).not.toBe(cookies[1][0]);
  });

  test("it is Secure on https, also behind a proxy", async () => {
    const direct = await (await testApp()).player().get("https://game.test/");
    const proxied = await testApp({ publicOrigin: "https://mines.test" });
    expect(cookieOf(direct)).toContain("Secure");
    expect(cookieOf(await proxied.player().get("/"))).toContain("Secure");
  });

  test("it is renewed as it is, unless it is not one of ours", async () => {
    const me = (await testApp()).player();
    expect(cookieOf(await me.get("/"))).toBe(cookieOf(await me.get("/help")));
    me.cookies.set("player", "guessable");
    expect(cookieOf(await me.get("/"))).toMatch(/^player=[\w-]{22};/);
  });
});

describe("posts from another site", () => {
  test.each([
    [{ Origin: "http://other.test" }],
    [{ Origin: "http://game.test.other.test", "Sec-Fetch-Site": "same-site" }],
    [{ Origin: "null" }],
    [{ Referer: "http://other.test/http://game.test" }],
    [{ Referer: "http://game.test.other.test/" }],
    [{ Referer: `${ORIGIN}/`, Origin: "http://other.test" }],
    [{ Referer: `${ORIGIN}/`, "Sec-Fetch-Site": "cross-site" }],
    [{}],
  ])("with %j they are refused, and leave the cookie be", async (headers) => {
    const { me, path, kv } = await newGame();
    const before = await entriesOf(kv);
    const body = new URLSearchParams({ command: "E5", confirm: "on" });
    const paths = ["/games", "/daily", "/settings", "/erase", `${path}/moves`];
    for (const to of paths) {
      const reply = await me.request(to, { method: "POST", body, headers });
      expect([reply.status, cookieOf(reply)]).toEqual([403, undefined]);
    }
    expect(await entriesOf(kv)).toEqual(before);
  });

  test("a text browser's post is ours if its referrer is", async () => {
    const me = (await testApp()).player({ Referer: `${ORIGIN}/new` });
    expect((await me.request("/games", { method: "POST" })).status).toBe(303);
  });

  test("behind a proxy, the outside address is our own site", async () => {
    const publicOrigin = "https://mines.test";
    const me = (await testApp({ publicOrigin })).player();
    expect((await me.post("/games", {}, { Origin: publicOrigin })).status).toBe(
      303,
    );
    expect((await me.post("/games")).status).toBe(403);
  });

  test.each([
    ["application/json", "http://other.test", 403],
    ["application/json", ORIGIN, 400],
    ["text/plain", ORIGIN, 400],
  ])("a post of %s from %s starts nothing", async (type, Origin, status) => {
    const { player, kv } = await testApp();
    for (const path of ["/games", "/daily"]) {
      const reply = await player().request(path, {
        method: "POST",
        body: '{"level":"expert"}',
        headers: { Origin, "Content-Type": type },
      });
      expect(reply.status).toBe(status);
      expect(cookieOf(reply) === undefined).toBe(status === 403);
    }
    expect(await entriesOf(kv)).toEqual([]);
  });
});

test("every reply has a strict policy, and is not to be stored", async () => {
  const { me, path, move, poll } = await newGame();
  const replies = [
    await me.post(`${path}/moves`, { cell: "E5" }),
    await poll(0),
    await move("end"),
    await move("nonsense"),
  ];
  const others = [path, `${path}/replay`, `${path}/board.mbf`, "/health", "/x"];
  for (const each of [...PAGES, ...others]) replies.push(await me.get(each));
  for (const reply of replies) {
    const policy = reply.headers.get("Content-Security-Policy");
    expect(policy).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe|\*|http/);
    expect(reply.headers.get("Cache-Control")).toBe("no-store");
    expect(reply.headers.get("Referrer-Policy")).toBe("same-origin");
    expect(reply.find("[style], style, script:not([src^='/static/'])"))
      .toBeNull();
  }
});

test("every page answers a newcomer, with one heading, and stores nothing", async () => {
  const { player, kv } = await testApp();
  for (const path of PAGES) {
    const page = await player().get(path);
    expect([page.status, page.all("h1").length]).toEqual([200, 1]);
  }
  expect((await player().get("/health")).status).toBe(200);
  expect(await entriesOf(kv)).toEqual([]);
});

describe("compression", () => {
  test.each([["br", brotliDecompressSync], ["gzip", gunzipSync]])(
    "a page goes as %s, and expands to the same page",
    async (encoding, expand) => {
      const { me, path } = await newGame();
      const reply = await me.get(path, { "Accept-Encoding": encoding });
      expect(reply.headers.get("Content-Encoding")).toBe(encoding);
      expect(String(expand(reply.bytes))).toBe((await me.get(path)).text);
    },
  );

  test("a reply that fits one packet goes as it is", async () => {
    const { me, path, page } = await newGame();
    const seen = (await page()).seen();
    const headers = { ...HTMX, "Accept-Encoding": "br" };
    const reply = await me.post(
      `${path}/moves`,
      { command: "status", seen },
      headers,
    );
    expect(reply.headers.get("Content-Encoding")).toBeNull();
    expect(reply.said()).toMatch(/mines/);
  });
});

describe("static files", () => {
  test("all that a page names is ours, and cached under a hash", async () => {
    const { me, page } = await newGame();
    const paths = (await page()).all("link, script")
      .map((each) => each.getAttribute("href") ?? each.getAttribute("src"));
    expect(paths).toContainEqual(expect.stringMatching(/htmx\.js$/));
    for (const path of paths) {
      const { status, headers } = await me.get(path);
      expect([status, headers.getSetCookie()]).toEqual([200, []]);
      expect(headers.get("Cache-Control")).toContain("immutable");
      expect(headers.get("Content-Type")).toMatch(
        /css|javascript|svg|png|manifest/,
      );
    }
  });

  test.each([
    ["gzip, br", "br", brotliDecompressSync],
    ["gzip", "gzip", gunzipSync],
    ["br;q=0, gzip", "gzip", gunzipSync],
  ])("a browser that takes %s gets %s", async (accepted, encoding, expand) => {
    const me = (await testApp()).player();
    const path = attribute(await me.get("/"), "[rel=stylesheet]", "href");
    const reply = await me.get(path, { "Accept-Encoding": accepted });
    expect(reply.headers.get("Content-Encoding")).toBe(encoding);
    expect(reply.headers.get("Vary")).toBe("Accept-Encoding");
    expect(String(expand(reply.bytes))).toBe((await me.get(path)).text);
  });

  test("a game page loads at most 22 KB of our script, as gzip", async () => {
    const { me, page } = await newGame();
    const bytes = { ours: 0, htmx: 0 };
    for (const script of (await page()).all("script, [rel=modulepreload]")) {
      const path = script.getAttribute("src") ?? script.getAttribute("href");
      const reply = await me.get(path, { "Accept-Encoding": "gzip" });
      bytes[path.endsWith("/htmx.js") ? "htmx" : "ours"] += reply.bytes.length;
    }
    // Only a game's page loads htmx with its own script.
    expect(bytes.htmx).toBeGreaterThan(0);
    expect(bytes.ours).toBeGreaterThan(0);
    expect(bytes.ours).toBeLessThanOrEqual(22_000);
  });

  test("a file is served as it was written", async () => {
    const me = (await testApp()).player();
    expect((await me.get("/static/any/queue.js")).text)
      .toBe(Deno.readTextFileSync("static/js/queue.js"));
  });

  test("a file under another release's hash is not cached", async () => {
    const reply = await (await testApp()).player().get("/static/old/base.css");
    expect(reply.headers.get("Cache-Control")).toBe("no-store");
  });
});

describe("error pages", () => {
  test.each([
    "/nowhere",
    "/games/1",
    "/games/1/moves",
    `/games/${"a".repeat(3000)}`,
    "/static/x/deno.json",
    "/static/x/..%2Fmain.ts",
  ])("an unknown address gets a friendly 404 (%#)", async (path) => {
    const page = await (await testApp()).player().get(path);
    expect([page.status, text(page.find("h1"))]).toEqual([404, "Nothing here"]);
    expect(attribute(page, "main a", "href")).toBe("/");
  });

  test("with cookies blocked, starting a game says that they are needed", async () => {
    const { player } = await testApp();
    const { location } = await player().post("/games");
    const page = await player({ "Sec-Fetch-Site": "same-origin" }).get(
      location,
    );
    expect(causeOf(page))
      .toEqual([400, expect.stringMatching(/^Cookies are needed/)]);
  });

  test("a game is gone 90 days after its start", async () => {
    const { page, clock } = await newGame();
    clock.now += 90 * 86_400_000 - 1;
    expect((await page()).status).toBe(200);
    clock.now += 1;
    expect((await page()).status).toBe(404);
  });

  test("our own fault is a 500 in words, and one line in the log", async () => {
    const { player, logged } = await testApp({
      random() {
        throw new Error("No entropy.");
      },
    });
    const me = player();
    const path = `/games/${await me.start()}/moves`;
    const page = await me.post(path, { cell: "E5" });
    const fragment = await me.post(path, { cell: "E5" }, HTMX);
    expect([page.status, fragment.status]).toEqual([500, 500]);
    expect(fragment.said()).toBe(text(page.find("#cause")));
    expect(page.text).not.toContain("entropy");
    expect(logged).toEqual(
      Array(2).fill(expect.stringMatching(/^.*entropy.*$/)),
    );
    expect(logged.join()).not.toContain(me.cookies.get("player"));
  });
});

test("HEAD gives the length that GET would", async () => {
  const server = await serving();
  const headers = { "Accept-Encoding": "identity" };
  const head = await fetch(`${server.url}/help`, { method: "HEAD", headers });
  const { bytes } = await server.player(headers).get("/help");
  expect(Number(head.headers.get("Content-Length"))).toBe(bytes.length);
});

test("crawlers are kept out of a replay's steps, there is a favicon, and a last slash is forgiven", async () => {
  const ada = (await testApp()).player();
  expect((await ada.get("/robots.txt")).text).toContain(
    "Disallow: /*?*move=\n",
  );
  const icon = await ada.get("/favicon.ico");
  expect(new TextDecoder().decode(icon.bytes.slice(1, 4))).toBe("PNG");
  const id = await ada.start();
  for (const path of ["/help/", "/leaderboard/?table=ten", `/games/${id}/`]) {
    expect((await ada.get(path)).status, path).toBe(200);
  }
});
