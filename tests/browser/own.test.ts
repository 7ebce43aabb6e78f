// The settings that the script or the styles carry out.
import { expect, test } from "vitest";
import { browserSession, PHONE, SMALL } from "./session.ts";

const session = browserSession();

async function withSettings(settings, options, board = SMALL) {
  const tab = await session.tab(options);
  expect((await tab.post("/settings", settings)).status()).toBe(303);
  const id = await tab.start(Array.isArray(board) ? { board } : board);
  const style = (selector, name) =>
    tab.page.$eval(
      selector,
      (each, name) => getComputedStyle(each)[name],
      name,
    );
  const moves = () => tab.drained().then(() => session.moves(id));
  return { ...tab, style, moves };
}

test.for([16, 37, 64])("a cell can be fixed at %i px", async (cell_size) => {
  const tab = await withSettings({ cell_size });
  expect(await tab.style("#A1", "width")).toBe(`${cell_size}px`);
});

test("coordinates go, the skin is grey in the dark too, and a finished number fades", async () => {
  const tab = await withSettings(
    { coordinates: "off", skin: "classic", fade: "on" },
    { colorScheme: "dark" },
  );
  expect(await tab.page.isVisible("#board :text-is('B')")).toBe(false);
  expect(await tab.style("#A1", "backgroundColor")).toBe("rgb(192, 192, 192)");
  await tab.type("A4 B1");
  await tab.drained();
  const before = await tab.style("#A2", "color");
  await tab.page.click("#A1", { button: "right" });
  await tab.drained();
  expect(await tab.style("#A2", "color")).not.toBe(before);
  expect(await tab.style("#B3", "color")).toBe(before);
});

test.for([["vim", ["j", "j", "l", "k", "h"]], ["wasd", [
  "s",
  "s",
  "d",
  "w",
  "a",
]]])(
  "the %s keys move, a rebound key marks, and the list says so",
  async ([keys, presses]) => {
    const tab = await withSettings({ keys, key_flag: "M" });
    await expect.poll(tab.focused).toBe("A1");
    await tab.keys(...presses, "f", "m", "?");
    expect(await tab.moves()).toEqual(["flag A2"]);
    expect(await tab.page.innerText("#keys")).toMatch(/\bM\s+Mark/);
  },
);

test("keys act under the pointer, until the arrows are used", async () => {
  const tab = await withSettings({ hover_keys: "on" });
  await tab.page.hover("#A2");
  await tab.keys("Space");
  await tab.page.hover("#C2");
  await tab.keys("f", "x", "ArrowRight", "f");
  expect(await tab.moves()).toEqual([
    "open A2",
    "flag C2",
    "chord C2",
    "flag B1",
  ]);
});

test("a tap flags and a short hold opens, with a vibration", async () => {
  const tab = await withSettings({ tap_flags: "on", long_press: 150 }, PHONE);
  const { page } = tab;
  await page.evaluate(() => {
    navigator.vibrate = () => globalThis.heldMs = performance.now() - downAt;
    addEventListener(
      "pointerdown",
      () => globalThis.downAt = performance.now(),
      true,
    );
  });
  await page.tap("#A1");
  const cdp = await page.context().newCDPSession(page);
  const touchPoints = [await tab.centre("A2")];
  await cdp.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints,
  });
  await expect.poll(() => page.evaluate("globalThis.heldMs")).toBeGreaterThan(
    140,
  );
  await cdp.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
  });
  expect(await tab.moves()).toEqual(["flag A1", "open A2"]);
});

test("where a tap flags, the first tap of a game still opens, also after a restart", async () => {
  const tab = await withSettings({ tap_flags: "on" }, PHONE, {
    level: "intermediate",
  });
  await tab.page.tap("#C3");
  expect(await tab.moves()).toEqual(["open C3"]);
  await tab.page.tap("#face");
  await tab.page.tap("#F6");
  await expect.poll(() => tab.page.getAttribute("#F6", "data-state")).toMatch(
    /^\d$/,
  );
});

test("each kind of move has a sound of its own, and none is loaded unless asked for", async () => {
  const silent = await withSettings({});
  expect(await silent.page.locator("[src$='sound.js']").count()).toBe(0);

  const heard = [];
  for (
    const [board, commands] of [
      [SMALL, ["A2", "f A1", "c A2", "c B2", "C1 D1 E1"]],
      [{ mode: "arcade", name: "Ada", board: ["S.*", "..."] }, ["A1", "C1"]],
    ]
  ) {
    const tab = await withSettings({ sound: "on" }, {}, board);
    await tab.page.evaluate(() => {
      const { setValueAtTime } = AudioParam.prototype;
      globalThis.notes = [];
      AudioParam.prototype.setValueAtTime = function (value, time) {
        if (value > 1) notes.push(value);
        return setValueAtTime.call(this, value, time);
      };
    });
    for (const command of commands) {
      await tab.type(command);
      await tab.drained();
      heard.push(await tab.page.evaluate("notes.splice(0).join()"));
    }
  }
  expect(heard).not.toContain("");
  expect(new Set(heard).size).toBe(7);
});

test("Chromium finds the game fit to install", async () => {
  const { page } = await session.tab();
  await page.goto("/");
  const cdp = await page.context().newCDPSession(page);
  const { errors, data, url } = await cdp.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("where the script cannot run, the plain forms play", async () => {
  const tab = await session.tab();
  await tab.page.route("**/game.js", (route) => route.abort());
  await tab.start({ board: SMALL });
  await Promise.all([tab.page.waitForEvent("load"), tab.page.click("#A2")]);
  expect(await tab.said()).toBe("A2: 1.");
  expect((await tab.page.locator("#command").boundingBox()).width)
    .toBeGreaterThan(100);
});
