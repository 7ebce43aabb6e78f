import { expect, test } from "vitest";
import { holdPosts } from "./intercept.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();
const CHORDED = ["F2...", "12...", "0112.", "0001."];

/** A2 is an open 1, with its mine flagged. */
async function readyToChord(settings) {
  const tab = await session.tab();
  if (settings) await tab.post("/settings", settings);
  const id = await tab.start({ board: SMALL });
  await tab.page.click("#A2");
  await tab.page.click("#A1", { button: "right" });
  await tab.drained();
  const since = async () => (await session.moves(id)).slice(2);
  return { ...tab, since };
}

test("any key starts a game, which is won by clicks and entered under a name", async () => {
  const tab = await session.tab();
  const { page } = tab;
  await page.goto("/");
  await tab.keys("Shift", "Tab", "Shift+Tab", "Control+a");
  expect(new URL(page.url()).pathname).toBe("/");
  await tab.keys("x");
  await page.waitForURL(/games/);
  await page.click("#E5");
  await tab.drained();
  const { safe } = await session.stored.cells(tab.id());
  for (const cell of safe) {
    if (await tab.state(cell) === "hidden") await page.click(`#${cell}`);
    await tab.drained();
  }
  expect(await tab.value("mines-left")).toBe(0);
  expect(await page.getAttribute("#face", "data-mood")).toBe("cool");

  await page.reload();
  await page.fill("#naming [name=name]", "Ada");
  await tab.keys("Enter");
  await page.click(".entry a");
  expect(await page.textContent(".own bdi")).toBe("Ada");
});

const GESTURES = {
  "one click": ({ page }) => page.click("#A2"),
  "a double click": ({ page }) => page.dblclick("#A2"),
  "the middle button": ({ page }) => page.click("#A2", { button: "middle" }),
  "left, then right": (tab) => bothButtons(tab, ["left", "right"]),
  "right, then left": (tab) => bothButtons(tab, ["right", "left"]),
};

async function bothButtons({ page }, buttons) {
  await page.hover("#A2");
  for (const button of buttons) await page.mouse.down({ button });
  for (const button of buttons) await page.mouse.up({ button });
}

test.for(Object.keys(GESTURES))("%s is one chord", async (gesture) => {
  const tab = await readyToChord();
  await GESTURES[gesture](tab);
  await tab.drained();
  expect(await tab.picture()).toEqual(CHORDED);
  expect(await tab.since()).toEqual(["chord A2"]);
});

test("with one-click chords off, only a double click chords", async () => {
  const tab = await readyToChord({ one_click_chords: "off" });
  await tab.page.click("#A2");
  await tab.drained();
  expect(await tab.since()).toEqual([]);
  await tab.page.dblclick("#A2");
  await tab.drained();
  expect(await tab.since()).toEqual(["chord A2"]);
});

test("a double click does not chord the cell that it has just opened", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  const { mouse } = tab.page;
  await tab.page.click("#A1", { button: "right" });
  await tab.page.hover("#A2");
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await tab.drained();
  }
  expect(await session.moves(id)).toEqual(["flag A1", "open A2"]);
});

test("a chord whose flags do not match shows the hidden neighbours pressed", async () => {
  const tab = await readyToChord();
  await tab.page.click("#B2");
  await tab.drained();
  await tab.page.evaluate(() => {
    globalThis.flashed = [];
    addEventListener("animationstart", ({ target }) => flashed.push(target.id));
  });
  await tab.page.click("#B2", { button: "middle" });
  await tab.hears("B2 needs 2 flags and has 1.");
  await expect.poll(() => tab.page.evaluate("flashed.sort()"))
    .toEqual(["A3", "B1", "B3", "C1", "C2", "C3"]);
});

test("a held cell makes the face tense, and a click that slips counts where it ends", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  await tab.page.hover("#A1");
  await tab.page.mouse.down();
  expect(await tab.page.isVisible("#face .tense")).toBe(true);
  await tab.page.hover("#B1");
  await tab.page.mouse.up();
  await tab.drained();
  expect(await tab.page.isVisible("#face .calm")).toBe(true);
  expect(await session.moves(id)).toEqual(["open B1"]);
});

test("a cell stops looking pressed when the pointer leaves the board", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  const { page } = tab;
  await page.hover("#A2");
  await page.mouse.down();
  await page.mouse.move(2, 2);
  expect(await page.locator("[data-held], [data-tense]").count()).toBe(0);
  await page.mouse.up();
  await tab.drained();
  expect(await session.moves(id)).toEqual([]);
});

test("however a press begins and ends, the next click is a plain click", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  const { page } = tab;
  await tab.type("A4");
  const places = [await tab.centre("A4"), { x: 2, y: 700 }];
  const holds = [["left"], ["right"], ["middle"], ["left", "right"], [
    "right",
    "left",
  ]];
  for (const buttons of holds) {
    for (const [from, to] of [[0, 0], [0, 1], [1, 0]]) {
      for (const isBlurred of [false, true]) {
        await page.mouse.move(places[from].x, places[from].y);
        for (const button of buttons) await page.mouse.down({ button });
        await page.mouse.move(places[to].x, places[to].y);
        if (isBlurred) await page.evaluate("dispatchEvent(new Event('blur'))");
        for (const button of buttons) await page.mouse.up({ button });
        const what = `${buttons} from ${from} to ${to}`;
        expect(await page.locator("[data-held]").count(), what).toBe(0);
        await tab.drained();
        const before = (await session.moves(id)).length;
        await page.click("#B3");
        await tab.drained();
        expect((await session.moves(id)).slice(before), what).toEqual([
          "chord B3",
        ]);
      }
    }
  }
});

test.for([
  ["on", ["flag", "question", "hidden"]],
  ["off", ["flag", "hidden", "flag"]],
])(
  "with question marks %s, marks cycle before any reply",
  async ([question_marks, cycle]) => {
    const tab = await session.tab();
    await tab.post("/settings", { question_marks });
    await tab.start({ board: SMALL });
    const release = await holdPosts(tab.page);
    for (const state of cycle) {
      await tab.page.click("#C2", { button: "right" });
      expect(await tab.state("C2")).toBe(state);
      expect(await tab.page.getAttribute("#C2", "aria-label")).toContain(state);
    }
    release();
    await tab.drained();
    await tab.page.reload();
    expect(await tab.state("C2")).toBe(cycle[2]);
  },
);

test("the board stays where it is while it is played", async () => {
  const tab = await session.tab();
  await tab.start({ board: SMALL });
  const place = await tab.centre("A1");
  for (
    const command of [
      "A4",
      "hint",
      "odds",
      "row 1 2 3 4",
      "pause",
      "resume",
      "A1",
    ]
  ) {
    await tab.type(command);
    await tab.drained();
    expect(await tab.centre("A1")).toEqual(place);
  }
});

test("the face deals a like game, which offers the way back until its first move", async () => {
  const tab = await session.tab();
  const { page } = tab;
  const old = await tab.start({ level: "intermediate" });
  await page.click("#H8");
  await page.click("#face");
  await page.waitForURL((url) => !url.pathname.includes(old));
  expect(await session.moves(old)).toEqual(["open H8"]);
  expect(await page.locator("#board button").count()).toBe(256);
  expect(await page.getAttribute("#offer a", "href")).toBe(`/games/${old}`);
  await page.click("#A1", { button: "right" });
  await tab.drained();
  expect(await page.locator("#offer a").count()).toBe(0);
});

test("a board of 100 × 100 plays", async () => {
  const tab = await session.tab();
  await tab.start({ level: "custom", width: 100, height: 100, mines: 2000 });
  await tab.page.click("#CV100");
  await tab.page.click("#A1", { button: "right" });
  await tab.drained();
  expect([await tab.state("CV100"), await tab.state("A1")]).toEqual([
    "0",
    "flag",
  ]);
});
