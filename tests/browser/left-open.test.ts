import { expect, onTestFinished, test } from "vitest";
import { testApp } from "../support/app.ts";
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

test("a game that was opened while the link was down is the one that a reload shows", async () => {
  const tab = await session.tab();
  const { page } = tab;
  const wanted = await tab.start({ level: "ten" });
  await tab.start({ board: SMALL });
  await page.context().setOffline(true);
  await expect(page.goto(`/games/${wanted}`)).rejects.toThrow();
  await page.waitForURL(/^chrome-error/);
  await page.context().setOffline(false);
  await page.reload();
  await page.waitForSelector("#board :focus");
  expect(tab.id()).toBe(wanted);
});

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
