import { expect, test } from "vitest";
import { dump, onNextCommit, tapped } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { backendOf } from "../../support/database.ts";
import { newPlayer } from "../../support/player.ts";

const [OLD, NEW] = ["http://old.test", "http://new.test"];

/** Two sites with a database each. `relocate` does what the operator does. */
async function twoSites(newServices = { movedFrom: OLD }) {
  const before = await testApp();
  const [{ clock }, { kv }, taps] = [before, await testApp(), {}];
  const sites = {
    [OLD]: before,
    [NEW]: await testApp({
      kv,
      through: tapped(kv, taps),
      clock,
      seed: 2,
      ...newServices,
    }),
  };
  async function relocate() {
    sites[OLD] = await testApp({ kv: before.kv, clock, movedTo: NEW });
    const writes = (await dump(before.kv)).map((entry) => ({
      kind: "set",
      ...entry,
    }));
    await backendOf(kv).commit([], writes);
  }

  /** A browser, with a jar of cookies for each host. */
  function browser() {
    const tabAt = (origin) =>
      newPlayer(
        (url, init) => sites[origin].app.request(url, init, {}),
        origin,
      );
    const tabs = { [OLD]: tabAt(OLD), [NEW]: tabAt(NEW) };
    /** Follows redirects to the end, or up to an address that has `stopAt`. */
    async function visit(address, stopAt?) {
      const trail = [];
      for (let url = new URL(address); trail.length < 10;) {
        trail.push(url.href);
        if (url.pathname === stopAt) return { url: url.href };
        const reply = await tabs[url.origin].get(url.href);
        if (!reply.location) return { ...reply, url: url.href, trail };
        url = new URL(reply.location, url);
      }
      throw new Error(`A circle: ${trail}`);
    }
    return { old: tabs[OLD], now: tabs[NEW], visit };
  }

  const ada = browser();
  const id = await ada.old.start({ level: "expert" });
  await ada.old.move(id, "open E5");
  return { sites, clock, taps, relocate, browser, ada, id };
}

const FINISH = "/arrive/finish";
const FAILED = `${NEW}/arrive/failed?to=%2F`;

test("an old link leads to the same game, as the same player with the same settings", async () => {
  const { relocate, ada, id } = await twoSites();
  await ada.old.post("/settings", { theme: "dark", lang: "zh" });
  const picture = (await ada.old.get(`/games/${id}`)).picture();
  await relocate();

  const page = await ada.visit(`${OLD}/games/${id}?a=b%20c`);
  expect([page.url, page.picture()]).toEqual([
    `${NEW}/games/${id}?a=b%20c`,
    picture,
  ]);
  expect(JSON.parse(decodeURIComponent(ada.now.cookies.get("settings"))))
    .toMatchObject({ theme: "dark", lang: "zh" });
  expect((await ada.now.move(id, "end")).gameStatus()).toBe("lost");
  expect(page.trail.join()).not.toContain(ada.old.cookies.get("player"));
  expect([...ada.now.cookies.keys()].sort()).toEqual([
    "arrived",
    "player",
    "settings",
  ]);
});

test("an old link to a race leads its host and a stranger to it", async () => {
  const { relocate, browser, ada } = await twoSites();
  const { location } = await ada.old.post("/races", { name: "Ada" });
  await relocate();
  expect((await ada.visit(OLD + location)).find("form[action$='/start']")).not
    .toBeNull();
  const page = await browser().visit(OLD + location);
  expect(page.trail).toEqual([OLD + location, NEW + location]);
  expect(page.find("form[action$='/join']")).not.toBeNull();
});

test("the old site takes no more moves, says so, and stores nothing", async () => {
  const { sites, relocate, ada, id } = await twoSites();
  await relocate();
  const before = await dump(sites[OLD].kv);
  const Referer = `${OLD}/games/${id}`;

  const click = await ada.old.move(id, "end");
  expect([click.status, click.said()]).toEqual([
    410,
    expect.stringContaining("moved to new.test"),
  ]);
  const form = await ada.old.post(`/games/${id}/moves`, { command: "end" }, {
    Referer,
  });
  expect([form.status, form.find("main a").getAttribute("href")]).toEqual([
    410,
    `/games/${id}`,
  ]);
  const poll = await ada.old.get(`/games/${id}/clock`, {
    "HX-Request": "true",
    Referer,
  });
  expect(poll.headers.get("HX-Redirect")).toBe(`/games/${id}`);
  expect((await ada.old.get("/health")).status).toBe(200);
  await ada.visit(`${OLD}/history`);
  expect(await dump(sites[OLD].kv)).toEqual(before);
});

test("a token plants no identity on someone else, even on one who is arriving", async () => {
  const { relocate, browser, ada } = await twoSites();
  const bo = browser();
  await bo.old.start();
  await relocate();
  const adas = new URL((await ada.visit(OLD, FINISH)).url);
  const bos = new URL((await bo.visit(OLD, FINISH)).url);
  bos.searchParams.set("token", adas.searchParams.get("token"));

  for (const [victim, link] of [[browser(), adas], [bo, adas], [bo, bos]]) {
    expect((await victim.visit(link)).url).toBe(FAILED);
    expect(victim.now.cookies.get("player")).not.toBe(
      ada.old.cookies.get("player"),
    );
  }
});

test("a link that asks for someone's token hands it to nobody else", async () => {
  const { relocate, browser, ada } = await twoSites();
  await relocate();
  const asking = await browser().visit(`${NEW}/arrive`, "/leave");
  const { url, trail } = await ada.visit(asking.url);
  expect(url).toBe(FAILED);
  expect(trail.filter((each) => each.includes("token="))).toEqual([
    expect.stringContaining(NEW + FINISH),
  ]);
});

test("a token works once, even with the cookie that asked for it", async () => {
  const { sites, relocate, browser, ada } = await twoSites();
  await relocate();
  const { url } = await ada.visit(OLD, FINISH);
  const copy = browser();
  for (const cookie of ada.now.cookies) copy.now.cookies.set(...cookie);
  expect((await ada.visit(url)).url).toBe(`${NEW}/`);
  expect((await copy.visit(url)).url).toBe(FAILED);
  expect(await dump(sites[NEW].kv, ["arrival"])).toEqual([]);
  // Back, in the browser that did arrive.
  expect((await ada.visit(url)).url).toBe(`${NEW}/`);
});

test("a token is void after two minutes, and trying again works", async () => {
  const { clock, relocate, ada, id } = await twoSites();
  await relocate();
  const { url } = await ada.visit(`${OLD}/games/${id}`, FINISH);
  clock.now += 120_000;
  const failed = await ada.visit(url);
  expect(failed.find("h1").textContent).toContain("couldn’t bring your games");
  const again = await ada.visit(
    NEW + failed.find("main a").getAttribute("href"),
  );
  expect(again.gameStatus()).toBe("playing");
});

test("two tabs that set out together both arrive, though an acknowledgement is lost", async () => {
  const { taps, relocate, ada, id } = await twoSites();
  await relocate();
  const links = await Promise.all(
    [1, 2].map(() => ada.visit(`${OLD}/games/${id}`, FINISH)),
  );
  onNextCommit(
    taps,
    (apply) => apply().then(() => Promise.reject(new Error("lost"))),
  );
  for (const { url } of links) {
    expect((await ada.visit(url)).gameStatus()).toBe("playing");
  }
});

test("someone who has played at the new address first keeps the games of both", async () => {
  const { sites, relocate, ada, id } = await twoSites();
  await ada.old.post("/settings", { theme: "dark", skin: "classic" });
  await ada.old.post("/devices/recovery");
  await relocate();
  const later = await ada.now.start();
  await ada.now.post("/settings", { theme: "light" });

  await ada.visit(OLD);
  for (const each of [id, later]) {
    expect((await ada.now.get(`/games/${each}`)).status).toBe(200);
  }
  expect(await dump(sites[NEW].kv, ["player"])).toHaveLength(1);
  const [{ value: { data: account } }] = await dump(sites[NEW].kv, ["account"]);
  expect(account).toMatchObject({
    browsers: { length: 1 },
    recovery: expect.any(String),
  });
  expect(JSON.parse(decodeURIComponent(ada.now.cookies.get("settings"))))
    .toMatchObject({ theme: "light", skin: "classic" });
});

test("after arriving, old links lead straight on, and do not undo an erasure", async () => {
  const { relocate, ada } = await twoSites();
  await relocate();
  await ada.visit(OLD);
  await ada.now.post("/erase", { confirm: "on" });
  const stranger = ada.now.cookies.get("player");
  expect(stranger).not.toBe(ada.old.cookies.get("player"));
  expect((await ada.visit(OLD)).trail).toHaveLength(3);
  expect(ada.now.cookies.get("player")).toBe(stranger);
});

test.each([
  "//else.test/a",
  "/\\else.test",
  "https://else.test//else.test",
  "/.//else.test",
  "javascript:x",
  "http://",
])(
  "the destination %s leads to no other site",
  async (to) => {
    const { relocate, browser, ada } = await twoSites();
    await relocate();
    const query = new URLSearchParams({ to });
    for (const visitor of [ada, browser()]) {
      expect(
        new URL((await visitor.visit(`${NEW}/arrive?${query}`)).url).origin,
      ).toBe(NEW);
    }
  },
);

test("a key that is none is refused", async () => {
  const { relocate, ada } = await twoSites();
  await relocate();
  for (const key of ["", "none", `BA${"A".repeat(85)}`]) {
    expect((await ada.old.get(`/leave?key=${key}`)).status).toBe(400);
  }
});

test("without MOVED_FROM, the player and the operator are both told", async () => {
  const { sites, relocate, ada } = await twoSites({});
  await relocate();
  expect((await ada.visit(OLD)).url).toBe(FAILED);
  expect(sites[NEW].logged).toEqual([
    expect.stringContaining("MOVED_FROM is not set"),
  ]);
});
