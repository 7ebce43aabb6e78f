import { expect, test } from "vitest";
import { holdPosts } from "./intercept.ts";
import { browserSession, PHONE, SMALL } from "./session.ts";

const session = browserSession();

async function phone(game) {
  const tab = await session.tab(PHONE);
  const id = await tab.start(game);
  const cdp = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, ...touchPoints) =>
    cdp.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  return {
    ...tab,
    cdp,
    touch,
    async moves() {
      await tab.drained();
      return session.moves(id);
    },
    /** Outlasts the long press, on the page's own timers. */
    linger: () =>
      tab.page.evaluate(() => new Promise((go) => setTimeout(go, 600))),
  };
}

test("a tap uses the chosen tool, and chords a number with either", async () => {
  const tab = await phone({ board: SMALL });
  await tab.page.tap("#A2");
  await tab.page.tap("[value=flag]");
  await tab.page.tap("#A1");
  await tab.drained();
  await tab.page.tap("#A2");
  expect(await tab.moves()).toEqual(["open A2", "flag A1", "chord A2"]);
});

test.for([
  ["classic", "never"],
  ["classic", "early"],
  ["classic", "late"],
  ["arcade", "late"],
])(
  "in %s a long press marks once, with contextmenu sent %s",
  async ([mode, when]) => {
    const tab = await phone({ mode, name: "Ada", board: SMALL });
    await tab.page.evaluate(() =>
      addEventListener("contextmenu", (event) => {
        if (event.isTrusted) event.stopPropagation();
      }, true)
    );
    const menu = () => tab.page.dispatchEvent("#B2", "contextmenu");
    await tab.touch("Start", await tab.centre("B2"));
    if (when === "early") await menu();
    await tab.linger();
    expect(await tab.state("B2")).toBe("flag");
    if (when === "late") await menu();
    await tab.touch("End");
    await tab.page.tap("#E1");
    expect(await tab.moves()).toEqual(["flag B2", "open E1"]);
  },
);

test("a long press shows its flag through a reply that comes meanwhile", async () => {
  const tab = await phone({ board: SMALL });
  const release = await holdPosts(tab.page);
  await tab.page.tap("#A2");
  await tab.touch("Start", await tab.centre("B2"));
  await expect.poll(() => tab.state("B2")).toBe("flag");
  release();
  await tab.hears("A2: 1.");
  expect(await tab.state("B2")).toBe("flag");
  await tab.touch("End");
  expect(await tab.moves()).toEqual(["open A2", "flag B2"]);
});

test.for([
  ["that scrolls", { level: "expert" }],
  ["that fits", { board: SMALL }],
])(
  "on a board %s, touching, dragging 40 px and holding is no move",
  async ([, game]) => {
    const tab = await phone(game);
    const { x, y } = await tab.centre("D2");
    await tab.touch("Start", { x, y });
    await tab.touch("Move", { x: x - 20, y });
    await tab.touch("Move", { x: x - 40, y });
    await tab.linger();
    await tab.touch("End");
    expect(await tab.moves()).toEqual([]);
  },
);

test("a finger that rests and then scrolls leaves no flag", async () => {
  const tab = await phone({ board: SMALL });
  const { x, y } = await tab.centre("D2");
  await tab.touch("Start", { x, y });
  await expect.poll(() => tab.state("D2")).toBe("flag");
  await tab.touch("Move", { x, y: y - 40 });
  await tab.touch("End");
  expect([await tab.moves(), await tab.state("D2")]).toEqual([[], "hidden"]);
});

test.for([false, true])(
  "a long press on a number chords once, with contextmenu %s",
  async (hasMenu) => {
    const tab = await phone({ board: SMALL });
    await tab.type("A2; f A1");
    await tab.drained();
    await tab.touch("Start", await tab.centre("A2"));
    if (hasMenu) await tab.page.dispatchEvent("#A2", "contextmenu");
    await tab.linger();
    await tab.touch("End");
    await tab.page.tap("#E1");
    expect((await tab.moves()).slice(2)).toEqual(["chord A2", "open E1"]);
  },
);

test("two fingers are no move", async () => {
  const tab = await phone({ board: SMALL });
  const fingers = [{ ...await tab.centre("B2"), id: 1 }, {
    ...await tab.centre("D3"),
    id: 2,
  }];
  await tab.touch("Start", ...fingers);
  await tab.linger();
  await tab.touch("End");
  expect(await tab.moves()).toEqual([]);
});

test("at 390 px Expert scrolls in its own box, with the header and tools in reach", async () => {
  const tab = await phone({ level: "expert" });
  const { page } = tab;
  await page.tap("#AD16");
  expect(await tab.moves()).toEqual(["open AD16"]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  expect((await page.locator("#face").boundingBox()).y).toBeGreaterThan(0);
  const tools = await page.locator(".tools").boundingBox();
  expect(tools.y).toBeGreaterThan(780 / 2);
  expect(tools.y + tools.height).toBeLessThanOrEqual(780);
  expect(
    await page.evaluate(
      "getComputedStyle(document.documentElement).touchAction",
    ),
  ).toBe("manipulation");
});

test("Beginner fits a phone with cells of about 40 px, and a setting scales them", async () => {
  const tab = await phone({});
  const cellWidth = async () =>
    (await tab.page.locator("#A1").boundingBox()).width;
  expect(await cellWidth()).toBeGreaterThanOrEqual(38);
  expect(
    await tab.page.$eval(".well", (box) => box.scrollWidth - box.clientWidth),
  ).toBe(0);
  await tab.post("/settings", { cell_size: "large" });
  await tab.page.reload();
  expect(await cellWidth()).toBeGreaterThan(48);
});

test.for([
  ["rests", "off"],
  ["rests", "on"],
  ["lifts at once", "off"],
])(
  "a finger that stops a gliding board and %s makes no move, with tap-to-flag %s",
  async ([finger, tap_flags]) => {
    const tab = await phone({
      level: "custom",
      width: 40,
      height: 40,
      mines: 200,
    });
    const { page } = tab;
    await tab.post("/settings", { tap_flags, cell_size: "64" });
    await page.reload();
    const well = await page.locator(".well").boundingBox();
    const y = well.y + 150;
    // The times are given, so that the flick is as fast on a busy machine.
    const start = Date.now() / 1000;
    const steps = ["Start", "Move", "Move", "Move", "Move", "Move", "End"];
    await Promise.all(
      steps.map((type, i) =>
        tab.cdp.send("Input.dispatchTouchEvent", {
          type: `touch${type}`,
          touchPoints: type === "End" ? [] : [{ x: 340 - 50 * i, y }],
          timestamp: start + 0.016 * i,
        })
      ),
    );
    const scrolled = () => page.$eval(".well", (box) => box.scrollLeft);
    await page.waitForFunction(() =>
      document.querySelector(".well").scrollLeft > 300
    );
    await tab.touch("Start", { x: 200, y });
    if (finger === "rests") await tab.linger();
    await tab.touch("End");
    const stoppedAt = await scrolled();
    await tab.linger();
    expect(await scrolled()).toBe(stoppedAt);
    expect(await tab.moves()).toEqual([]);

    await page.touchscreen.tap(200, y);
    await expect.poll(tab.moves).toHaveLength(1);
  },
);
