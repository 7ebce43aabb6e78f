import { describe, expect, test } from "vitest";
import { browserSession } from "./session.ts";

const session = browserSession();
const BOARD = ["SD*..", "*....", "....*"];

async function started(locale, start) {
  const tab = await session.tab({ locale });
  await tab.page.goto("/");
  await tab.page.click("a[href='/new?mode=arcade']");
  await tab.page.fill("[name=name]", "小明");
  await tab.page.getByRole("button", { name: start, exact: true }).click();
  await tab.page.waitForURL(/games/);
  await tab.page.click("#E5");
  await tab.drained();
  return { ...tab, ...await session.stored.cells(tab.id()) };
}

describe.for([
  {
    locale: "en-GB",
    lang: "en",
    start: "Start",
    won: /You won in [\d.]+ seconds\. 71 points\. You’re \d\w\w\.$/,
    dead: /No lives left\. 1 point\. You’re \d\w\w\.$/,
    timeUp: "Time ran out. 1 point.",
    clock: "70 of 70 s",
    warning: "10 seconds left.",
    next: "Next round",
  },
  {
    locale: "zh-CN",
    lang: "zh-Hans",
    start: "开始",
    won: /你赢了，用时 [\d.]+ 秒。得分 71。你排第 \d 名。$/,
    dead: /生命值耗尽。得分 1。你排第 \d 名。$/,
    timeUp: "时间到。得分 1。",
    clock: "70 / 70 秒",
    warning: "还剩 10 秒。",
    next: "下一局",
  },
])("in $locale", (words) => {
  test("a round is won after a lost life, and the next is offered", async () => {
    const tab = await started(words.locale, words.start);
    const { page } = tab;
    const id = tab.id();
    expect(await page.getAttribute("html", "lang")).toBe(words.lang);
    for (const cell of [tab.suits[0], tab.mines[0], ...tab.safe.slice(0, 5)]) {
      await page.click(`#${cell}`);
    }
    // At a hand's pace, or the win is ranked apart.
    await tab.drained();
    await session.stored.age(id, 10_000);
    await tab.type(tab.safe.join("，"));
    await tab.hears(expect.stringMatching(words.won));
    expect((await tab.picture()).join("").replace(/\d/g, "")).toBe(
      "X*********",
    );

    await page.getByRole("button", { name: words.next }).click();
    await page.waitForURL((url) => !url.pathname.includes(id));
    expect([await tab.status(), await tab.value("score")]).toEqual([
      "playing",
      0,
    ]);
    await page.goto("/leaderboard?table=arcade");
    expect(await page.textContent(`[data-game="${id}"]`)).toMatch(/小明.*71/);
  });

  test("a round is lost with the last life", async () => {
    const tab = await started(words.locale, words.start);
    // The first cell may have held a suit.
    const lives = await tab.value("lives");
    for (const mine of tab.mines.slice(0, lives)) {
      await tab.page.click(`#${mine}`);
    }
    await tab.hears(expect.stringMatching(words.dead));
    expect(await tab.value("lives")).toBe(0);
    expect(await tab.page.isVisible("#board")).toBe(true);
  });

  test("the last ten seconds are announced, and the poll ends the round", async () => {
    const tab = await started(words.locale, words.start);
    await session.stored.age(tab.id(), 58_000 - await tab.value("clock"));
    await tab.hears(words.warning);
    await tab.page.waitForSelector(".information[data-urgent]");
    await session.stored.age(tab.id(), 10_000);
    const rank = /( You’re \d+\w\w\.|你排第 \d+ 名。)$/;
    await tab.hears(expect.stringMatching(rank));
    expect((await tab.said()).replace(rank, "")).toBe(words.timeUp);
    expect(await tab.status()).toBe("lost");
    expect(await tab.page.textContent("#clock")).toBe(words.clock);
  });
});

test("a right click detects, and the Detect tool outlines its block and serves once", async () => {
  const tab = await session.tab();
  const { page } = tab;
  await tab.start({
    mode: "arcade",
    name: "Ada",
    board: ["DD*..", "*....", "....*"],
  });
  await page.click("#C2", { button: "right" });
  await tab.hears("You have no detector.");
  await page.click("#A1");
  await page.click("#A1", { button: "right" });
  await tab.hears(expect.stringContaining("Detected the mine at A2."));

  await page.check("[value=detect]");
  await page.hover("#D2");
  const reach = await page.$eval("#D2", (cell) => {
    const { outlineOffset, outlineWidth } = getComputedStyle(cell);
    return (parseFloat(outlineOffset) + parseFloat(outlineWidth)) /
      cell.offsetWidth;
  });
  expect(reach).toBe(1);
  await page.click("#D2");
  await tab.drained();
  expect(await tab.picture()).toEqual(["12D10", "D2121", "..01D"]);
  expect(await page.isChecked("[value=open]")).toBe(true);
  expect(await tab.value("detectors")).toBe(0);
});

test.for([
  ["no-preference", ["blast", "bump", "found", "ripple"]],
  ["reduce", []],
])(
  "with motion set to %s, a suit found and lost plays %j",
  async ([reducedMotion, animations]) => {
    const tab = await session.tab({ reducedMotion });
    await tab.start({ mode: "arcade", name: "Ada", board: BOARD });
    const playing = new Set();
    for (
      const [cell, words] of [
        ["A1", "A1: 1. Found a blast suit. 2 lives."],
        ["A2", "Mine at A2. Lost a suit. 1 life left."],
      ]
    ) {
      const swapped = tab.page.evaluate(() =>
        new Promise((resolve) =>
          addEventListener(
            "game:updated",
            ({ detail }) =>
              detail.heard !== undefined &&
              resolve(
                document.getAnimations().map((each) => each.animationName),
              ),
          )
        )
      );
      await tab.page.click(`#${cell}`);
      for (const name of await swapped) {
        playing.add(name);
      }
      expect(await tab.said()).toBe(words);
    }
    expect([...playing].sort()).toEqual(animations);
  },
);

test("End loses the round with its own message, and keeps the focus on the board", async () => {
  const tab = await session.tab();
  await tab.start({ mode: "arcade", name: "Ada", board: BOARD });
  await tab.page.click("#E1");
  await tab.page.press("#end", "Enter");
  await tab.page.press("#end", "Enter");
  await tab.hears("You ended the game. 1 point.");
  expect(await tab.focused()).toBe("E1");
});
