import { expect, test } from "vitest";
import { cellName } from "../../engine/board/grid.ts";
import { browserSession } from "./session.ts";

const session = browserSession();

async function answerOf(tab) {
  const { game } = await session.stored.game(tab.id());
  return cellName(game.options, game.variantState[0]);
}

test("a solved puzzle raises the rating in place, and one key leads on", async () => {
  const tab = await session.tab();
  const { page } = tab;
  await page.goto("/learn");
  await page.click("#puzzles button");
  await page.waitForSelector("#puzzle");
  const first = tab.id();
  await page.click(`#${await answerOf(tab)}`);
  await tab.hears(expect.stringContaining("Your rating rises"));
  expect(Number(await page.textContent("#rating"))).toBeGreaterThan(800);
  await page.keyboard.press("F2");
  await expect.poll(tab.id).not.toBe(first);
});

test("a rush goes on by itself after a solved puzzle", async () => {
  const tab = await session.tab();
  const { page } = tab;
  await page.goto("/learn");
  await page.click("#rush button");
  await page.waitForSelector("#puzzle");
  const first = tab.id();
  await page.click(`#${await answerOf(tab)}`);
  await expect.poll(tab.id).not.toBe(first);
  expect(await page.textContent("#score")).toBe("1");
});

test("in a rush Skip asks first, and a mine ends the puzzle on the page too", async () => {
  const tab = await session.tab();
  const { page } = tab;
  await page.goto("/learn");
  await page.click("#rush button");
  await page.waitForSelector("#puzzle");
  await page.click("#end");
  await tab.hears(expect.stringContaining("Press again to skip."));
  const { mines } = await session.stored.cells(tab.id());
  await page.click(`:is(#${mines.join(", #")})[data-state=hidden]`);
  await expect.poll(() => page.getAttribute("#game", "data-over")).toBe("lost");
});
