import { firefox } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";
import { SMALL, tabOf } from "./session.ts";

test("in Firefox a game is won by mouse and by keys", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: Deno.env.get("FIREFOX_PATH"),
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const tab = tabOf(page, server.url);
  await page.goto(`${server.url}/new?lang=en`);
  await page.fill("[name=board]", SMALL.join("\n"));
  await page.click("#bring button");
  await page.waitForSelector("#board[role=grid]");

  await page.click("#A4");
  await page.click("#A1", { button: "right" });
  await tab.hears("Flagged A1. 2 mines left.");
  await page.click("#A2", { button: "middle" });
  await tab.hears("B1: 2.");

  await page.click("#C1");
  await tab.keys("ArrowDown", "f", "ArrowUp");
  await tab.hears("Flagged C2. 1 mine left.");
  await tab.keys("Space");
  await tab.hears("D1: 1. D2: 1.");
  await tab.keys("End", "Enter");
  await tab.hears(expect.stringContaining("You won"));
  expect(await tab.picture()).toEqual(["F2110", "12F10", "01121", "0001F"]);
  expect(await tab.focused()).toBe("E1");
});
