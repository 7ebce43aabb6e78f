// The game page at what is left of real screens inside a browser.
import { describe, expect, test } from "vitest";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();
const TOUCH = { hasTouch: true, isMobile: true };
const SCREENS = {
  phone: { viewport: { width: 390, height: 720 }, ...TOUCH },
  "phone on its side": { viewport: { width: 844, height: 340 }, ...TOUCH },
  laptop: { viewport: { width: 1366, height: 650 } },
  desktop: { viewport: { width: 1920, height: 950 } },
};

/** Those of some elements that are not wholly in the window, and uncovered. */
const outOfView = ({ page }, ...selectors) =>
  page.evaluate((all) =>
    all.filter((selector) => {
      const element = document.querySelector(selector);
      const { left, top, right, bottom, width } = element
        .getBoundingClientRect();
      const hit = document.elementFromPoint(
        left + width / 2,
        (top + bottom) / 2,
      );
      return width < 4 || left < 0 || top < 0 || right > innerWidth + 0.5 ||
        bottom > innerHeight + 0.5 || !element.parentElement.contains(hit);
    }), selectors);

const hiddenWidth = ({ page }) =>
  page.$eval(
    ".well",
    (well) =>
      well.scrollWidth - well.clientWidth +
      document.documentElement.scrollWidth - innerWidth,
  );

describe.for(Object.keys(SCREENS))("on a %s", (screen) => {
  test.for(["en-GB", "zh-CN"])(
    "in %s every level's width, the figures, the tools and a hint are in view",
    async (locale) => {
      const tab = await session.tab({ ...SCREENS[screen], locale });
      for (const level of LEVEL_NAMES) {
        await tab.start({ level, no_guess: "on" });
        await tab.page.click("#E5");
        await tab.drained();
        const place = await tab.centre("hint");
        // The warning, the nudge and the hint.
        for (let press = 0; press < 3; press++) {
          await tab.rest();
          await tab.page.click("#hint");
          await tab.drained();
        }
        expect(await tab.centre("hint"), level).toEqual(place);
        expect(await hiddenWidth(tab), level).toBe(0);
        expect(
          await outOfView(
            tab,
            "#mines-left",
            "#clock",
            ".tools",
            "#end",
            "#said",
            "[data-hint]",
          ),
          level,
        ).toEqual([]);
      }
    },
  );

  test("the open command box leaves an expedition's figures in view", async () => {
    const tab = await session.tab(SCREENS[screen]);
    await tab.start({ mode: "expedition", name: "Ada" });
    await tab.page.click("#typed label");
    const figures = ["#clock", "#lives", "#score", "#detectors", "#mines-left"];
    expect(await outOfView(tab, "#command", "#face", ...figures)).toEqual([]);
  });

  test("an ending is in view with the board, which has not moved", async () => {
    const tab = await session.tab(SCREENS[screen]);
    for (
      const fields of [{ level: "expert" }, { mode: "arcade", name: "Ada" }]
    ) {
      const id = await tab.start(fields);
      await tab.page.click("#A1");
      await tab.drained();
      const corner = () =>
        tab.page.$eval(".well", (well) => {
          const { x, y, width } = well.getBoundingClientRect();
          return { x, y, width };
        });
      const place = await corner();
      await tab.page.press("#A1", "f");
      await tab.hears(expect.stringContaining("A1 is already open."));
      expect(await outOfView(tab, "#said", "#clock")).toEqual([]);
      const { mines } = await session.stored.cells(id);
      await tab.post(`/games/${id}/moves`, { command: mines.join(" ") });
      await tab.page.waitForSelector("#cause");
      const [fatal] = (await tab.page.textContent("#cause")).match(/[A-Z]+\d+/);
      const wanted = [
        `#${fatal}`,
        "#cause",
        "#ending .primary",
        "#ending a[href$=replay]",
      ];
      if (!SCREENS[screen].isMobile) {
        wanted.push("#figures summary", "#more-actions summary");
      }
      expect(await outOfView(tab, ...wanted)).toEqual([]);
      expect(await corner()).toEqual(place);
    }
  });
});

test("on a laptop all of Expert is in view", async () => {
  const tab = await session.tab(SCREENS.laptop);
  await tab.start({ level: "expert" });
  expect(await outOfView(tab, "#A1", "#AD16")).toEqual([]);
});

test("on a phone a wide board stands upright, and the arrows follow the screen", async () => {
  const tab = await session.tab(SCREENS.phone);
  await tab.start({ level: "expert" });
  const [a1, a2, b1] = await Promise.all(["A1", "A2", "B1"].map(tab.centre));
  expect([a2.x - a1.x, a2.y - a1.y, b1.x - a1.x, b1.y - a1.y]).toEqual([
    24,
    0,
    0,
    24,
  ]);
  await tab.page.focus("#A1");
  await tab.keys("ArrowRight", "ArrowRight", "ArrowDown");
  expect(await tab.focused()).toBe("B3");
});

test.for([true, false])(
  "one control zooms in and out, with script %s, and a move keeps it",
  async (javaScriptEnabled) => {
    const tab = await session.tab({ ...SCREENS.phone, javaScriptEnabled });
    await tab.start({ level: "intermediate" });
    const width = () => tab.page.$eval("#A1", (cell) => cell.offsetWidth);
    await tab.page.tap("#zoom");
    await tab.page.tap("#B2");
    await expect.poll(tab.status).toBe("playing");
    expect(await width()).toBe(36);
    await tab.page.tap("#zoom");
    expect(await width()).toBe(24);
  },
);

test("the page is quiet: no command box until it is asked for, and no routine words for a mouse", async () => {
  const tab = await session.tab(SCREENS.laptop);
  await tab.start({ board: SMALL });
  await tab.page.click("#A2");
  await tab.hears("A2: 1.");
  expect(await outOfView(tab, "#command", "#said")).toEqual([
    "#command",
    "#said",
  ]);
  await tab.page.click("#A2");
  await tab.hears("A2 needs 1 flag and has 0.");
  expect(await outOfView(tab, "#said")).toEqual([]);
  await tab.page.click("#typed label");
  await tab.page.keyboard.type("B1\n");
  await tab.hears("B1: 2.");
  expect(await outOfView(tab, "#command", "#said")).toEqual([]);
});

test("a phone says Tap to play", async () => {
  const { page } = await session.tab(SCREENS.phone);
  await page.goto("/");
  expect(await page.innerText("#any-key")).toMatch(/^Tap to play/);
});

test("at 320 px, Secret Weapons' labels keep apart and its Chinese headings keep to a line", async () => {
  const viewport = { width: 320, height: 640 };
  const tab = await session.tab({ viewport });
  await tab.start({ mode: "arcade", name: "Ada" });
  const [label, next] = await Promise.all(
    [".suits dt span + span", ".detectors .icon"].map((each) =>
      tab.page.locator(each).boundingBox()
    ),
  );
  expect(next.x - label.x - label.width).toBeGreaterThanOrEqual(4);
  await tab.type("E5; end");
  await tab.drained();
  await tab.page.goto("/leaderboard?table=arcade&lang=zh");
  expect((await tab.page.locator("thead").boundingBox()).height).toBeLessThan(
    40,
  );
  expect(await tab.page.evaluate("document.documentElement.scrollWidth")).toBe(
    320,
  );
});
