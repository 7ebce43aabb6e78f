import { expect, onTestFinished, test } from "vitest";
import { testApp } from "../support/app.ts";
import { intercept } from "./intercept.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

/** Headless tabs all have the focus, so coming back to one has to be told. */
const comeBackTo = (tab) =>
  tab.page.evaluate("dispatchEvent(new Event('focus'))");

test("a game that is resumed in another tab no longer says Paused, in its title either", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  await tab.type("A4; pause");
  await tab.drained();
  await tab.page.reload();
  expect(await tab.page.title()).toContain("Paused");
  await tab.post(`/games/${id}/moves`, { command: "resume" });
  await comeBackTo(tab);
  await tab.hears("3 mines left.");
  expect(await tab.status()).toBe("playing");
  expect(await tab.page.title()).not.toContain("Paused");
});

test("a hidden tab catches up with what another has done, unless something was typed in it", async () => {
  const tab = await session.tab();
  const other = await tab.page.context().newPage();
  const reloadsWhenShown = () =>
    other.evaluate(`{
      let reloads = false;
      navigation.addEventListener("navigate", () => reloads = true);
      dispatchEvent(new Event("visibilitychange"));
      reloads;
    }`);
  const id = await tab.start({ board: SMALL });
  await other.goto("/history");
  expect(await reloadsWhenShown()).toBe(false);
  await tab.type("A4; end");
  await tab.page.waitForFunction(() => localStorage.changedAt);
  expect(await reloadsWhenShown()).toBe(true);
  await other.waitForSelector(`[data-game="${id}"]`);

  await other.goto("/clubs");
  await other.fill("[name=club]", "Half a na");
  await tab.page.goto("/learn");
  await tab.page.click("button[name=lesson]");
  await tab.page.waitForSelector("#board");
  expect(await reloadsWhenShown()).toBe(false);
});

test("a club's page says so while the server does not answer", async () => {
  const tab = await session.tab();
  const made = await tab.post("/clubs", { club: "Office", name: "Ada" });
  await tab.page.goto(made.headers().location);
  const refresh = () => tab.page.dispatchEvent("#club-news", "refresh");
  const notice = () => tab.page.textContent("#lost");
  await tab.page.waitForSelector("#club-news[data-htmx-powered]");
  await tab.page.context().setOffline(true);
  await refresh();
  await expect.poll(notice).toContain("Connection lost");
  await tab.page.context().setOffline(false);
  await refresh();
  await expect.poll(notice).toBe("");
});

test.for([
  ["the link was down", (route) => route.abort()],
  ["a proxy failed", (route) => route.fulfill({ status: 502, body: "Down" })],
])(
  "a game that was opened while %s is the one that a reload shows",
  async ([, fail]) => {
    const tab = await session.tab();
    const { page } = tab;
    const wanted = await tab.start({ level: "ten" });
    await tab.start({ board: SMALL });
    await intercept(page, `**/games/${wanted}`, fail, { times: 1 });
    await Promise.all([
      page.waitForEvent("load"),
      page.evaluate(`location.href = "/games/${wanted}"`),
    ]);
    await page.reload();
    await page.waitForSelector("#board :focus");
    expect(tab.id()).toBe(wanted);
  },
);

test("a restart that is answered while its page reloads leads on to the new game", async () => {
  const tab = await session.linkedTab();
  const old = await tab.start({ board: SMALL });
  const lags = { "/games": 300, [`/games/${old}`]: 1000 };
  tab.link.lagMs = (_, url) => lags[url] ?? 0;
  await tab.keys("F2");
  await tab.page.evaluate("location.reload()");
  await tab.page.waitForEvent("load");
  await expect.poll(tab.id).not.toBe(old);
});

const MIDNIGHT = Date.UTC(2030, 0, 16);

/** A tab on an app whose clock the test sets, with a daily game begun at 23:00. */
async function dailyTab(options = {}) {
  const clock = { now: MIDNIGHT - 3_600_000 };
  const { app, stored } = await testApp({ clock });
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => app.fetch(request, {}),
  );
  onTestFinished(() => server.shutdown());
  const baseURL = `http://127.0.0.1:${server.addr.port}`;
  const tab = await session.tab({ baseURL, ...options });
  const path = (await tab.post("/daily", {})).headers().location;
  async function win() {
    const { safe } = await stored.cells(path.split("/")[2]);
    for (let i = 0; i < safe.length; i += 150) {
      const command = safe.slice(i, i + 150).join(" ");
      await tab.post(`${path}/moves`, { command });
    }
  }
  const text = () => tab.page.textContent("main").catch(() => "");
  return { ...tab, clock, win, text };
}

test("past midnight /daily offers the new board, also on a device that slept", async () => {
  const tab = await dailyTab();
  await tab.win();
  await tab.page.goto("/daily");
  expect(await tab.text()).toContain("You cleared it");
  tab.clock.now = MIDNIGHT;
  await tab.page.clock.setSystemTime(Date.now() + 3_600_000);
  await expect.poll(tab.text).toContain("Play today’s board");
  expect(await tab.text()).not.toContain("You cleared it");
});

test("without script, /daily comes back by itself at midnight", async () => {
  const tab = await dailyTab({ javaScriptEnabled: false });
  await tab.win();
  tab.clock.now = MIDNIGHT - 1000;
  await tab.page.goto("/daily");
  await expect.poll(tab.text).toContain("You cleared it");
  tab.clock.now = MIDNIGHT;
  await expect.poll(tab.text).toContain("Play today’s board");
});

test("/daily stops offering yesterday's board when its hour is over", async () => {
  const tab = await dailyTab();
  tab.clock.now = MIDNIGHT + 3_599_000;
  await tab.page.goto("/daily");
  await expect.poll(tab.text).toContain("yesterday");
  tab.clock.now += 1000;
  await expect.poll(tab.text).toMatch(/^(?!.*yesterday).*Play today/s);
});
