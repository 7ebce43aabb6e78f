// The game screen on a phone: room for the board, zoom, and cells that are named.
import { expect, test } from "vitest";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();
const phone = (width = 390, height = 720) =>
  session.tab({ viewport: { width, height }, hasTouch: true, isMobile: true });

const cellWidth = ({ page }) => page.$eval("#A1", (cell) => cell.offsetWidth);

/** How many of some elements lie wholly within the board's box. */
const countInBox = ({ page }, selector) =>
  page.$$eval(selector, (elements) => {
    const box = document.querySelector(".well").getBoundingClientRect();
    return elements.filter((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      return top >= box.top && bottom <= Math.min(box.bottom, innerHeight) &&
        left >= box.left && right <= box.right;
    }).length;
  });

test("Expert shows 25 of its 30 rows, and all of them with one press", async () => {
  const tab = await phone();
  await tab.start({ level: "expert" });
  expect(await countInBox(tab, "#board button")).toBeGreaterThanOrEqual(
    25 * 16,
  );
  expect(await tab.page.isVisible("#levels")).toBe(true);
  const place = await tab.centre("E5");
  await tab.page.tap("#E5");
  await tab.drained();
  expect(await tab.centre("E5")).toEqual(place);
  expect(await cellWidth(tab)).toBe(24);
  expect(await countInBox(tab, "#board button")).toBeGreaterThanOrEqual(
    25 * 16,
  );
  await tab.page.tap("#whole");
  expect(await countInBox(tab, "#board button")).toBe(30 * 16);
  await tab.type("odds");
  await tab.hears(expect.stringContaining("Odds shown"));
  expect(await countInBox(tab, "#board button")).toBe(30 * 16);
});

test("an ended board is seen whole, and its loss is explained once", async () => {
  const tab = await phone();
  const id = await tab.start({ mode: "expedition", name: "Ada" });
  await tab.page.tap("#E5");
  await tab.drained();
  await tab.type((await session.stored.cells(id)).mines[0]);
  await tab.page.waitForSelector("#cause");
  expect(await tab.page.getAttribute("#said", "data-routine")).toBe("");
  expect(await countInBox(tab, "#board button")).toBe(12 * 12);
});

test("a pinch zooms, makes no move, and outlasts a reload, Back and a turn", async () => {
  const tab = await phone();
  const { page } = tab;
  const id = await tab.start({ level: "intermediate" });
  const device = await page.context().newCDPSession(page);
  const { x, y } = await tab.centre("H8");
  const touch = (type, gap) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: gap
        ? [{ x: x - gap, y, id: 0 }, { x: x + gap, y, id: 1 }]
        : [],
    });
  await touch("touchStart", 48);
  for (const gap of [60, 72, 86]) await touch("touchMove", gap);
  await touch("touchEnd");
  await expect.poll(() => cellWidth(tab)).toBe(43);
  await page.reload();
  await expect.poll(() => cellWidth(tab)).toBe(43);
  await page.goto("/help");
  await page.goBack();
  await expect.poll(() => cellWidth(tab)).toBe(43);
  await page.setViewportSize({ width: 844, height: 340 });
  expect(await cellWidth(tab)).toBe(43);
  expect(await session.moves(id)).toEqual([]);
});

test("a nudge and a fatal mine far down the board are tagged and scrolled to", async () => {
  const tab = await phone();
  const board = Array.from({ length: 16 }, () => ".".repeat(30));
  board[0] = ".".repeat(26) + "*.*.";
  board[1] = ".".repeat(27) + "*..";
  await tab.start({ board });
  await tab.page.tap("#A1");
  await tab.drained();
  await tab.page.tap("#hint");
  await tab.drained();
  await tab.page.waitForSelector("[data-name]");
  const named = (await tab.said()).split("Look at")[1].match(/[A-Z]+\d+/g);
  expect(
    await tab.page.$$eval(
      "[data-name]",
      (all) => all.map(({ dataset }) => dataset.name).sort(),
    ),
  )
    .toEqual(named.sort());
  expect(await countInBox(tab, "[data-name]")).toBe(named.length);
  await tab.page.$eval(".well", (well) => well.scrollTo(0, 0));
  await tab.type("AC1");
  await tab.page.waitForSelector("[data-name=AC1]");
  expect(await countInBox(tab, "[data-name=AC1]")).toBe(1);
});

test("a lesson's correction is on a small screen, above buttons that have not moved", async () => {
  const tab = await phone(375, 600);
  const id = await tab.start({ lesson: "one-two" });
  const place = await tab.centre("hint");
  const { mines } = await session.stored.cells(id);
  const states = await Promise.all(mines.map(tab.state));
  await tab.page.tap(`#${mines[states.indexOf("hidden")]}`);
  await tab.hears(expect.stringMatching(/it is a mine|would be a guess/));
  const { y, height } = await tab.page.locator("#said").boundingBox();
  expect(y + height).toBeLessThan(place.y);
  expect(await tab.centre("hint")).toEqual(place);
});

test("the rules are explained until a first win", async () => {
  const tab = await phone();
  const id = await tab.start();
  await tab.page.tap("#E5");
  await tab.drained();
  expect(await tab.page.isVisible("#tip")).toBe(true);
  await tab.type((await session.stored.cells(id)).safe.join(" "));
  await tab.page.waitForSelector("[data-has-won]");
  await tab.start();
  expect(await tab.page.isVisible("#tip")).toBe(false);
});

test("a flood moves only blank cells, and nothing with reduced motion", async () => {
  const animated = {};
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const tab = await session.tab({ reducedMotion });
    await tab.start({ board: SMALL.map((row) => row + ".....") });
    const states = tab.page.evaluate(() =>
      new Promise((resolve) =>
        new MutationObserver(() =>
          resolve(
            document.getAnimations().map(({ effect }) =>
              effect.target.dataset.state
            ),
          )
        ).observe(document.body, {
          subtree: true,
          attributeFilter: ["data-wave"],
        })
      )
    );
    await tab.page.click("#J1");
    animated[reducedMotion] = [...new Set(await states)];
  }
  expect(animated).toEqual({ "no-preference": ["0"], reduce: [] });
});

test("a replay keeps its speed", async () => {
  const tab = await phone();
  const id = await tab.start({ board: SMALL });
  await tab.post(`/games/${id}/moves`, { command: "A1" });
  await tab.page.goto(`/games/${id}/replay`);
  await tab.page.selectOption("#speed", "4");
  await tab.page.goto(`/games/${id}/replay?move=1`);
  expect(await tab.page.inputValue("#speed")).toBe("4");
});
