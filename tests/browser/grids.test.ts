import { expect, test } from "vitest";
import { browserSession } from "./session.ts";

const session = browserSession();

const heldCells = (page) =>
  page.locator("[data-held]").evaluateAll((cells) => cells.map(({ id }) => id));

test("a hexagon's whole shape takes the pointer, and no more", async () => {
  const { page, start } = await session.tab();
  await start({ grid: "hex" });
  const { x, y, width, height } = await page.locator("#C4").boundingBox();
  const cellAt = (across, down) =>
    page.evaluate(
      ([x, y]) => document.elementFromPoint(x, y).id,
      [x + across * width, y + down * height],
    );
  const inside = [[.5, .06], [.5, .94], [.06, .3], [.94, .7]];
  const corners = [[.1, .05], [.9, .05], [.1, .95], [.9, .95]];
  expect(await Promise.all([...inside, ...corners].map((at) => cellAt(...at))))
    .toEqual(["C4", "C4", "C4", "C4", "C3", "D3", "C5", "D5"]);

  await page.hover("#C4");
  await page.mouse.down({ button: "middle" });
  expect(await heldCells(page))
    .toEqual(["C3", "D3", "B4", "C4", "D4", "C5", "D5"]);
});

test("with no edges the arrows wrap, and an edge shows the opposite one", async () => {
  const tab = await session.tab();
  await tab.start({
    board: ["Grid: torus", "*...*", ".....", ".....", "....."],
  });
  await expect.poll(tab.focused).toBe("A1");
  for (
    const [key, cell] of [["ArrowLeft", "E1"], ["ArrowUp", "E4"], [
      "ArrowRight",
      "A4",
    ], ["ArrowDown", "A1"]]
  ) {
    await tab.keys(key);
    expect(await tab.focused(), key).toBe(cell);
  }
  await tab.keys("ArrowDown", "Enter");
  await tab.hears("A2: 2.");
  const copy = await tab.page.locator("#A2").evaluate((cell) => {
    const { content, left } = getComputedStyle(cell.parentElement, "::before");
    return [content, parseFloat(left) / cell.offsetWidth];
  });
  expect(copy).toEqual(['"2" / ""', 5]);

  await tab.type("A1");
  await tab.page.click("#ending [href$=replay]");
  await tab.page.waitForSelector("#scrub");
  await tab.page.press("#A1", "ArrowLeft");
  expect(await tab.focused(), "in its replay").toBe("E1");
});
