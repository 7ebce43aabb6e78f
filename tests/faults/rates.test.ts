import { describe, expect, test } from "vitest";
import { TokenBuckets } from "../../routes/http/token-buckets.ts";
import { ORIGIN, testApp } from "../support/app.ts";
import { range, storedMoves } from "./playing.ts";
import { memoryKv } from "./tapped-kv.ts";

const PLAYER_BURST = 300;
const ADDRESS_BURST = 2000;

async function limitedApp(services) {
  const kv = await memoryKv();
  const app = await testApp({ kv, rateLimit: true, ...services });
  /** The cheapest request that is counted. Without a cookie it is a new player's. */
  const knock = async (address, headers) => {
    const init = { headers: { "HX-Request": "true", ...headers } };
    const reply = await app.app.request(`${ORIGIN}/nowhere`, init, { address });
    return reply.status !== 429;
  };
  const exhaust = async (address, headers) => {
    let allowed = 0;
    while (allowed <= ADDRESS_BURST && await knock(address, headers)) allowed++;
    return allowed;
  };
  return { ...app, knock, exhaust };
}

const cookieOf = (n) => ({ Cookie: `player=${String(n).padStart(22, "p")}` });
const via = (forwarded) => ({ "X-Forwarded-For": forwarded });

describe("a player who is too fast", () => {
  test("gets 429 and has nothing played, until a moment has passed", async () => {
    const { kv, clock, player, exhaust } = await limitedApp();
    const ada = player(cookieOf(1));
    const id = await ada.start();
    await exhaust("192.0.2.1", cookieOf(1));
    const send = () => ada.move(id, "flag A1", { key: "tab-1" });

    const refused = await send();
    expect([refused.status, refused.headers.get("Retry-After")])
      .toEqual([429, "1"]);
    expect(refused.said()).toContain("Too many requests");
    expect(await storedMoves(kv, id, clock.now)).toEqual([]);
    clock.now += 1000;
    expect((await send()).state("A1")).toBe("flag");
  });

  test("gains nothing by changing address, and costs the neighbours nothing", async () => {
    const { knock, exhaust } = await limitedApp();
    expect(await exhaust("192.0.2.1", cookieOf(1))).toBe(PLAYER_BURST);
    expect(await knock("192.0.2.2", cookieOf(1))).toBe(false);
    for (const _ of range(100)) await knock("192.0.2.1", cookieOf(1));
    expect(await exhaust("192.0.2.1")).toBe(ADDRESS_BURST - PLAYER_BURST);
  });
});

describe("an address", () => {
  test("has one share, whatever cookies and X-Forwarded-For it sends", async () => {
    const { knock, exhaust } = await limitedApp();
    expect(await exhaust("192.0.2.1")).toBe(ADDRESS_BURST);
    expect(await knock("192.0.2.1", via("192.0.2.9"))).toBe(false);
    expect(await knock("::ffff:192.0.2.1")).toBe(false);
    expect(await knock("192.0.2.2", via("192.0.2.1"))).toBe(true);
    expect(await knock("::ffff:192.0.2.3")).toBe(true);
  });

  test("is the last entry of X-Forwarded-For behind a trusted proxy", async () => {
    const { knock, exhaust } = await limitedApp({ trustProxy: true });
    const allows = (forwarded) => knock("127.0.0.1", via(forwarded));
    await exhaust("127.0.0.1", via("192.0.2.1"));
    expect(await allows("192.0.2.9, 192.0.2.1")).toBe(false);
    expect(await allows("192.0.2.1:50123")).toBe(false);
    expect(await allows("192.0.2.1, 192.0.2.9")).toBe(true);
    expect(await knock("127.0.0.1")).toBe(true);
  });

  test("in IPv6 is its /64, however it is written", async () => {
    const { knock, exhaust } = await limitedApp();
    await exhaust("2001:db8:0:a::1");
    for (
      const same of [
        "2001:db8:0:a::",
        "2001:db8::a:1:2:3:4",
        "2001:0DB8:0000:000A:ffff:ffff:ffff:ffff",
        "2001:db8:0:a::192.0.2.1",
        "2001:db8:0:a::2%eth0",
        "[2001:db8:0:a::2]:50123",
      ]
    ) expect(await knock(same), same).toBe(false);
    for (const other of ["2001:db8:0:b::1", "2001:db8::a", "::1", "::"]) {
      expect(await knock(other), other).toBe(true);
    }
  });
});

test("20 posts and a poll a second in one game are never refused", async () => {
  const { clock, player } = await limitedApp();
  const ada = player();
  const id = await ada.start();
  const statuses = new Set();
  for (const n of range(20 * 30)) {
    clock.now += 50;
    const fields = { key: `tab-${n + 1}`, seen: n };
    statuses.add((await ada.move(id, "flag A1", fields)).status);
    if (n % 20) continue;
    statuses.add((await ada.get(`/games/${id}/clock`)).status);
  }
  expect([...statuses]).toEqual([200]);
});

test("12 clicks a second, each with four unanswered batches, are never refused", async () => {
  const { clock, player } = await limitedApp();
  const ada = player();
  const id = await ada.start({ level: "expert" });
  const statuses = new Set();
  const earlier = JSON.stringify(Array(4).fill("flag A1"));
  for (const n of range(12 * 60)) {
    clock.now += 83;
    const fields = { key: `tab-${n + 5}`, earlier, seen: n };
    statuses.add((await ada.move(id, "flag A1", fields)).status);
  }
  expect([...statuses]).toEqual([200]);
});

test("a classroom of 40 at 20 posts a second behind one address is never refused, and uses up no reserve", async () => {
  const { clock, player, knock, exhaust } = await limitedApp();
  await Promise.all(range(40).map((n) => player(cookieOf(n)).start()));
  let refused = 0;
  for (const _ of range(5)) {
    for (const n of range(40 * 21)) {
      if (!await knock("192.0.2.1", cookieOf(n % 40))) refused++;
    }
    clock.now += 1000;
  }
  expect(refused).toBe(0);
  expect(await exhaust("192.0.2.1")).toBe(ADDRESS_BURST);
});

test("the counters stay bounded among 100,000 strangers, and keep a busy one", () => {
  const buckets = new TokenBuckets({ perSecond: 1, burst: 1 });
  let [most, allowed] = [0, 0];
  for (const n of range(100_000)) {
    buckets.take(`stranger ${n}`, 1, 0);
    if (n % 1000 === 0 && buckets.take("busy", 1, 0)) allowed++;
    most = Math.max(most, buckets.size);
  }
  expect(most).toBeLessThanOrEqual(20_000);
  expect(allowed).toBe(1);
});

test("a clock that steps back locks nobody out", () => {
  const buckets = new TokenBuckets({ perSecond: 1, burst: 2 });
  buckets.take("ada", 1, 3_600_000);
  expect([0, 0, 1000].map((now) => buckets.take("ada", 1, now)))
    .toEqual([true, false, true]);
});

test.for(["/games", "/daily", "/daily/"])(
  "a post to %s costs five requests",
  async (path) => {
    const { player, exhaust } = await limitedApp();
    await player(cookieOf(1)).post(path);
    expect(await exhaust("192.0.2.1", cookieOf(1))).toBe(PLAYER_BURST - 5);
  },
);
