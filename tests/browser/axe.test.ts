import { describe, expect, test } from "vitest";
import { violationsOn } from "./audit.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

/** Dense, so that high numbers show. */
const DIGITS = ["***.*.*.", "*.*.***.", "***.*.*.", "*.*.....", "**.*...."];

describe.for([
  { colorScheme: "light", locale: "en-GB", width: 1280 },
  { colorScheme: "dark", locale: "zh-CN", width: 320 },
])("$colorScheme, $locale, $width px", ({ width, ...options }) => {
  async function audited() {
    const viewport = { width, height: 800 };
    const tab = await session.tab({
      ...options,
      viewport,
      reducedMotion: "reduce",
    });
    const { page } = tab;
    async function audit(what) {
      expect.soft(await violationsOn(page), what).toEqual([]);
      expect.soft(
        await page.evaluate("document.documentElement.scrollWidth"),
        what,
      )
        .toBeLessThanOrEqual(width);
    }
    async function after(command) {
      await tab.type(command);
      await tab.drained();
      await audit(command);
    }
    return { ...tab, audit, after };
  }

  test("axe finds nothing in any state of a classic game", async () => {
    const tab = await audited();
    await tab.start({ board: DIGITS });
    await tab.audit("ready");
    await tab.after("B2 B4 F1 F3 D2 C5 H1 H4 D1; f A1 E5; q C1");
    for (
      const command of [
        "nudge",
        "hint",
        "why",
        "odds",
        "pause",
        "nonsense",
        "resume; A2",
      ]
    ) {
      await tab.after(command);
    }
    await tab.page.press("#A1", "?");
    await tab.audit("keys");
    await tab.page.goto(`/games/${tab.id()}/replay?move=5`);
    await tab.audit("replay");
  });

  test("axe finds nothing in a lesson, a puzzle, or the list of them", async () => {
    const tab = await audited();
    await tab.start({ lesson: "reduce" });
    await tab.after("hint");
    await tab.start({ puzzle: "next" });
    await tab.audit("puzzle");
    await tab.after("end");
    await tab.page.goto("/learn");
    await tab.audit("/learn");
  });

  test("axe finds nothing in Secret Weapons", async () => {
    const tab = await audited();
    await tab.start({
      mode: "arcade",
      name: "Ada",
      board: ["SD*..", "*....", "....*"],
    });
    await tab.after("A1 B1 A2; d C2");
    await tab.after("A3 E1 E2");
    expect(await tab.status()).toBe("won");
  });

  test("axe finds nothing on a win, or on the pages around the game", async () => {
    const tab = await audited();
    const { page } = tab;
    const id = await tab.start();
    await page.click("#E5");
    await tab.drained();
    await tab.after((await session.stored.cells(id)).safe.join(" "));
    await tab.keys("Escape");
    await tab.audit("won");
    await tab.post(`/games/${id}/score`, {
      name: "Wolfeschlegelsteinhausen".repeat(4),
    });
    await tab.start({ board: SMALL });
    for (
      const path of [
        "",
        "leaderboard",
        "stats",
        "help",
        "daily",
        "matches",
        "history",
        "new",
        "settings",
        "goodbye",
        "nowhere",
        `games/${id}`,
      ]
    ) {
      await page.goto(`/${path}`);
      await page.$$eval(
        "main details",
        (all) => all.forEach((each) => each.open = true),
      );
      await tab.audit(`/${path}`);
    }
    // The open menu covers what is under it, so it is audited over plain text.
    await page.goto("/nowhere");
    await page.click(".menu summary");
    await tab.audit("the menu");
    await page.goto("/new");
    await page.click("#bring button");
    await page.waitForSelector("#mistake");
    await tab.audit("a refused form");
  });

  test("every digit reaches a contrast of 4.5 to 1", async () => {
    const tab = await audited();
    await tab.start({ board: SMALL });
    // axe does not judge the contrast of a single character.
    const ratios = await tab.page.$eval("#B2", (cell) => {
      const luminance = (colour) =>
        colour.match(/\d+/g).slice(0, 3).map((c) => c / 255)
          .map((c) => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
          .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
      return ["", "suit", "detector"].flatMap((item) =>
        [1, 2, 3, 4, 5, 6, 7, 8].map((state) => {
          Object.assign(cell.dataset, { state }, item && { item });
          const { color, backgroundColor } = getComputedStyle(cell);
          const ratio = luminance(color) / luminance(backgroundColor);
          return Math.max(ratio, 1 / ratio);
        })
      );
    });
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
  });
});
