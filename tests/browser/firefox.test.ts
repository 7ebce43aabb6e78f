// Playwright needs a patched Firefox; Puppeteer drives an ordinary one.
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";
import { SMALL } from "./session.ts";

test("in Firefox a game is won by mouse and by keys", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const executablePath = Deno.env.get("FIREFOX_PATH");
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath,
  });
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  const { keyboard, mouse } = page;
  const hears = (text) =>
    expect.poll(() => page.$eval("#said", (said) => said.textContent))
      .toContain(text);
  async function keys(...keys) {
    for (const key of keys) await keyboard.press(key);
  }
  await page.goto(`${server.url}/new?lang=en`);
  await page.type("[name=board]", SMALL.join("\n"));
  await page.click("#bring button");
  await page.waitForSelector("#A4[data-htmx-powered]");

  await page.click("#A4");
  await page.click("#A1", { button: "right" });
  await hears("Flagged A1. 2 mines left.");
  await page.hover("#A2");
  for (const button of ["left", "right"]) await mouse.down({ button });
  for (const button of ["left", "right"]) await mouse.up({ button });
  await hears("B1: 2.");
  await page.click("#C1");
  await hears("C1: 1.");

  await keys("ArrowDown", "f", "ArrowUp");
  await hears("Flagged C2. 1 mine left.");
  await keys(" ");
  await hears("D1: 1. D2: 1.");
  await keys("End", "Enter");
  await hears("You won");
  expect(await page.evaluate("document.activeElement.id")).toBe("E1");
  await page.click("#figures summary");
  expect(await page.$eval("#ending", (panel) => panel.innerText))
    .toMatch(/Clicks\s+7/);
});
