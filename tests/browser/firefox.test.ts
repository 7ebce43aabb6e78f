import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";
import { KEYS, launchFirefox } from "./bidi.ts";
import { SMALL } from "./session.ts";

test("in Firefox a game is won by mouse and by keys", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const firefox = await launchFirefox();
  const hears = (text) =>
    expect.poll(() =>
      firefox.evaluate("document.querySelector('#said')?.textContent")
    )
      .toContain(text);
  await firefox.goto(`${server.url}/new?lang=en`);
  await firefox.click("[name=board]");
  await firefox.type(SMALL.join(KEYS.enter));
  await firefox.click("#bring button");
  await expect.poll(() =>
    firefox.evaluate("!!document.querySelector('#A4')?._htmx")
  ).toBe(true);

  await firefox.click("#A4");
  await firefox.click("#A1", [2]);
  await hears("Flagged A1. 2 mines left.");
  await firefox.click("#A2", [0, 2]);
  await hears("B1: 2.");
  await firefox.click("#C1");
  await hears("C1: 1.");

  await firefox.type(`${KEYS.down}f${KEYS.up}`);
  await hears("Flagged C2. 1 mine left.");
  await firefox.type(" ");
  await hears("D1: 1. D2: 1.");
  await firefox.type(KEYS.end + KEYS.enter);
  await hears("You won");
  expect(await firefox.evaluate("document.activeElement.id")).toBe("E1");
  expect(await firefox.evaluate("document.querySelector('#ending').innerText"))
    .toMatch(/Clicks\s+7/);
});
