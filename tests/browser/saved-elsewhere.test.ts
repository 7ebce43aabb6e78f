import { expect, test } from "vitest";
import { holdPosts } from "./intercept.ts";
import { browserSession } from "./session.ts";

const session = browserSession({ mayBeShell: false, backForwardCache: true });

const LEVEL = { level: "custom", width: 12, height: 7, mines: 10 };
const SAVED = { ...LEVEL, no_guess: "on", theme: "dark", lang: "zh" };
const SAVED_LOOK = { lang: expect.stringMatching(/^zh/), theme: "dark" };

const lookOf = ({ page }) =>
  page.evaluate(() => {
    const { lang, dataset: { theme } } = document.documentElement;
    return { lang, theme };
  }).catch(() => "between two pages");

async function dealtAfter(tab, old) {
  await tab.page.waitForURL(({ pathname }) =>
    pathname.startsWith("/games/") && !pathname.includes(old)
  );
  return (await session.stored.game(tab.id())).game.options;
}

test.for([
  ["with script", true],
  ["without script", false],
])(
  "%s, the face deals what was saved in another tab, and leaves it saved",
  async ([, javaScriptEnabled]) => {
    const tab = await session.tab({ javaScriptEnabled });
    const old = await tab.start();
    await tab.post("/settings", SAVED);
    await tab.page.click("#face");
    expect(await dealtAfter(tab, old))
      .toMatchObject({ ...LEVEL, source: { deal: "no-guess" } });
    await expect.poll(() => lookOf(tab)).toEqual(SAVED_LOOK);
    await tab.page.goto("/settings");
    expect(await tab.page.inputValue("[name=level]")).toBe("custom");
    expect(await tab.page.isChecked("[name=no_guess]")).toBe(true);
  },
);

test("a click on the blank board of a level that is no longer saved is played nowhere", async () => {
  const tab = await session.tab();
  const old = await tab.start();
  await tab.post("/settings", SAVED);
  const release = await holdPosts(tab.page);
  await tab.keys("F2");
  await tab.page.click("#I9");
  release();
  expect(await dealtAfter(tab, old)).toMatchObject(LEVEL);
  expect(await session.moves(tab.id())).toEqual([]);
  expect(await session.moves(old)).toEqual([]);
});

test("a level's tab keeps its level, and takes the rest from what was saved", async () => {
  const tab = await session.tab();
  const old = await tab.start();
  await tab.post("/settings", SAVED);
  await tab.page.click("#levels :text('Expert')");
  expect(await dealtAfter(tab, old))
    .toMatchObject({ level: "expert", source: { deal: "no-guess" } });
});

test("any key on a welcome screen that was left open deals what was saved", async () => {
  const tab = await session.tab();
  await tab.page.goto("/");
  await tab.post("/settings", SAVED);
  await tab.keys("x");
  expect(await dealtAfter(tab, "none")).toMatchObject(LEVEL);
});

test("another level that is only played in another tab leaves the face be", async () => {
  const tab = await session.tab();
  const old = await tab.start();
  await tab.page.evaluate(() => globalThis.isSamePage = true);
  await tab.post("/games", { level: "expert" });
  await tab.page.click("#face");
  expect(await dealtAfter(tab, old)).toMatchObject({ level: "beginner" });
  expect(await tab.page.evaluate("globalThis.isSamePage")).toBe(true);
});

test("a running game takes on a saved language and theme, once nothing is half typed", async () => {
  const tab = await session.tab();
  const id = await tab.start({ level: "expert" });
  await tab.page.click("#E5");
  await tab.page.fill("#command", "sta");
  await tab.post("/settings", { theme: "dark", lang: "zh" });
  for (let polls = 0; polls < 2; polls++) {
    await tab.page.waitForResponse(/clock/);
  }
  expect(await tab.page.inputValue("#command")).toBe("sta");
  await tab.page.fill("#command", "");
  await expect.poll(() => lookOf(tab)).toEqual(SAVED_LOOK);
  expect(tab.id()).toBe(id);
});

test.for(["game", "welcome screen"])(
  "Back from Settings shows the %s with what was saved, though the browser had kept it",
  async (place) => {
    // Chromium keeps no page that says `no-store` once a cookie changes, but
    // other browsers may.
    const tab = await session.linkedTab({ dropsHeaders: ["cache-control"] });
    const { page } = tab;
    if (place === "game") await tab.start();
    else await page.goto("/");
    await page.evaluate(() =>
      addEventListener("pageshow", ({ persisted }) => {
        sessionStorage.wasKept = persisted;
      })
    );
    await page.click(".menu summary");
    await page.click("a[href='/settings']");
    await page.waitForURL("/settings");
    await tab.post("/settings", SAVED);
    await page.evaluate("history.back()");
    await expect.poll(() => lookOf(tab)).toEqual(SAVED_LOOK);
    expect(await page.evaluate("sessionStorage.wasKept")).toBe("true");
    expect(page.url()).not.toContain("settings");
  },
);
