import { expect, onTestFinished, test } from "vitest";
import { family } from "../routes/clubs/support.ts";
import { MIDNIGHT, playDay } from "../routes/daily/support.ts";
import { browserSession, PHONE } from "./session.ts";

const session = browserSession();

/** A tab on a club's world, whose clock stands at 01:00 UTC. */
async function clubTab(options) {
  const club = await family({ clock: { now: MIDNIGHT + 3_600_000 } });
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => club.world.app.fetch(request, {}),
  );
  onTestFinished(() => server.shutdown());
  const baseURL = `http://127.0.0.1:${server.addr.port}`;
  return { ...club, tab: await session.tab({ baseURL, ...options }) };
}

test("a first visit gets the device's date, and Share copies the result", async () => {
  const { tab } = await clubTab({
    timezoneId: "America/Los_Angeles",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = tab;
  await page.goto("/daily");
  await page.waitForSelector("#daily[data-date='2030-01-15']");
  await expect.poll(() => page.textContent("#countdown")).toMatch(/^6:59:/);
  const path = (await tab.post("/daily", {})).headers().location;
  await tab.post(`${path}/moves`, { command: "end" });
  await page.reload();
  await page.click("#share-result");
  await page.waitForSelector("#share-result:has-text('Copied')");
  expect(await page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Minesweeper 2030-01-15\n.*💥/);
});

test("on a phone the end panel fetches the club mates, and Share opens the sheet", async () => {
  const { tab, world, path, bo } = await clubTab({
    ...PHONE,
    timezoneId: "UTC",
  });
  const { page } = tab;
  await playDay(world, bo, { ms: 40_000 });
  await tab.post(`${path}/join`, { name: "Di" });
  await page.addInitScript(() => {
    navigator.share = ({ text }) => Promise.resolve(void (self.shared = text));
  });
  const game = (await tab.post("/daily", {})).headers().location;
  await page.goto(game);
  const { mines } = await world.stored.cells(game.split("/")[2]);
  await page.tap(`#${mines[0]}`);
  await page.waitForSelector("#club-mates li:has-text('Bo 40.0 s')");
  await page.click("#share-result");
  expect(await page.evaluate(() => self.shared)).toContain("2030-01-16");
});

test("a club's page shows a match that is started while it is open", async () => {
  const { tab: { page }, path, ada } = await clubTab({ timezoneId: "UTC" });
  await page.goto(path);
  await page.fill("[name=name]", "Half a na");
  await ada.post("/matches", { name: "Ada", club: path.split("/")[2] });
  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange"))
  );
  await page.waitForSelector("#club-matches a");
  expect(await page.inputValue("[name=name]")).toBe("Half a na");
});
