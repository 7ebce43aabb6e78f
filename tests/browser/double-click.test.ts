import { expect, test } from "vitest";
import { sleep } from "../support/sleep.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

async function begun(fields = {}) {
  const tab = await session.tab();
  const id = await tab.start(fields);
  await tab.page.click("#A1");
  await tab.drained();
  async function since() {
    await tab.drained();
    return (await session.moves(id)).slice(1);
  }
  return { ...tab, since, game: id };
}

test("on Pause it pauses, and on Resume it opens no cell", async () => {
  const tab = await begun({ level: "expert" });
  // A ranked game warns first, and a double click is no answer.
  await tab.doubleClick("#pause");
  expect(await tab.since()).toEqual([]);
  await tab.rest();
  await tab.doubleClick("#pause");
  expect(await tab.since()).toEqual(["pause"]);
  await tab.doubleClick("#veil button");
  expect(await tab.since()).toEqual(["pause", "resume"]);
});

test("on Continue your game it opens no cell of the page that follows", async () => {
  const tab = await begun({ level: "expert" });
  await tab.page.goto("/");
  const { x, y } = await tab.centre("any-key");
  await tab.doubleClick("#any-key", () => tab.page.waitForURL(/games/));
  expect(
    await tab.page.evaluate(`document.elementFromPoint(${x}, ${y}).name`),
  ).toBe("cell");
  expect(await tab.since()).toEqual([]);
});

test.for(["#end", "#start"])(
  "%s asks first, and a double click is no answer",
  async (button) => {
    const tab = await begun({ mode: "arcade", name: "Ada" });
    await tab.doubleClick(button);
    expect(await tab.said()).toMatch(/Press (End|Start) again/);
    expect([await tab.since(), tab.id()]).toEqual([[], tab.game]);
    await tab.rest();
    await tab.page.click(button);
    await tab.drained();
    expect(await tab.status() === "lost" || tab.id() !== tab.game).toBe(true);
  },
);

test("a move in between makes End ask anew", async () => {
  const tab = await begun({ level: "expert" });
  await tab.page.press("#end", "Enter");
  await tab.page.press("#AD16", "f");
  await tab.page.press("#end", "Enter");
  expect(await tab.since()).toEqual(["flag AD16"]);
});

test("a second click on a number that has been seen is a chord", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  await tab.page.click("#A1", { button: "right" });
  await tab.doubleClick("#A2", async () => {
    await tab.drained();
    await sleep(300);
  });
  await tab.drained();
  expect(await session.moves(id)).toEqual(["flag A1", "open A2", "chord A2"]);
});

test("a double Enter on Resume, or on Continue your game, opens no cell", async () => {
  const tab = await begun({ level: "expert" });
  const { page } = tab;
  // Time stands, so that a busy machine presses as fast as a hand.
  await page.clock.setFixedTime(Date.now());
  await tab.type("pause");
  await page.press("#veil button", "Enter");
  await page.waitForSelector("#board :focus");
  await tab.keys("Enter");
  expect(await tab.since()).toEqual(["pause", "resume"]);

  await page.goto("/");
  await page.press("#any-key", "Enter");
  await page.waitForSelector("#board :focus");
  await tab.keys("Enter");
  expect(await tab.since()).toEqual(["pause", "resume"]);
});
