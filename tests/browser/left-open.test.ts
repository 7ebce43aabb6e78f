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
