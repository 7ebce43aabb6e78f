import { expect, test } from "vitest";
import { violationsOn } from "./audit.ts";
import { intercept } from "./intercept.ts";
import { browserSession, PHONE } from "./session.ts";

const session = browserSession();

const namesOn = ({ page }) => page.locator("[data-rank] bdi").allTextContents();

test("three browsers race, one without script, through a restart and into a rematch", async () => {
  const ada = await session.tab();
  const bo = await session.tab(PHONE);
  const cy = await session.tab({
    javaScriptEnabled: false,
    reducedMotion: "reduce",
  });
  const racers = [ada, bo, cy];

  await ada.page.goto("/");
  await ada.page.click("text=Race a friend");
  await ada.page.fill("[name=name]", "Ada");
  await ada.page.keyboard.press("Enter");
  const link = await ada.page.inputValue(".share input");
  for (const [{ page }, name] of [[bo, "Bo"], [cy, "Cy"]]) {
    await page.goto(link);
    await page.fill("[name=name]", name);
    await page.keyboard.press("Enter");
    await page.waitForSelector("text=Waiting for the host");
  }
  await expect.poll(() => namesOn(ada)).toEqual(["Ada", "Bo", "Cy"]);
  const audit = ({ page } = bo) => violationsOn(page);
  expect(await audit(ada)).toEqual([]);

  await ada.page.selectOption("[name=level]", "intermediate");
  await ada.page.dblclick("text=Start the race");
  await Promise.all(racers.map(({ page }) => page.waitForSelector("#board")));
  const pictures = await Promise.all(racers.map((tab) => tab.picture()));
  expect(pictures).toEqual([pictures[0], pictures[0], pictures[0]]);
  expect(await audit()).toEqual([]);

  // Every change to the live region is one that a screen reader would say.
  await bo.page.evaluate(() => {
    const news = document.getElementById("race-news");
    globalThis.heard = [];
    new MutationObserver(() => heard.push(news.textContent))
      .observe(news, { subtree: true, childList: true, characterData: true });
  });
  const place = await bo.centre("A1");
  const { safe, mines } = await session.stored.cells(ada.id());
  const progress = () =>
    bo.page.getAttribute("[data-rank='1']", "data-progress").then(Number);
  for (const count of [100, 180]) {
    const before = await progress();
    await ada.type(safe.slice(0, count).join(" "));
    await expect.poll(progress).toBeGreaterThan(before);
  }
  await session.restart();
  await bo.page.tap(`#${mines[0]}`);
  await bo.hears(`Mine at ${mines[0]}. 10 seconds added.`);
  await ada.type(safe.slice(180).join(" "));
  await expect.poll(() => bo.page.evaluate("heard"))
    .toEqual(["Ada leads.", expect.stringMatching(/^Ada finished in/)]);
  expect(await bo.centre("A1")).toEqual(place);

  await bo.page.waitForSelector("#closing:visible");

  const own = ada.page.url();
  await ada.page.click("[aria-label='Watch live: Bo']");
  await ada.page.waitForSelector(".watching");
  await bo.type(`flag ${mines[1]}`);
  await ada.page.waitForSelector(`#${mines[1]}[data-state=flag]`);
  expect(await ada.picture()).toEqual(await bo.picture());
  expect(await audit(ada)).toEqual([]);
  await ada.page.goto(own);

  await bo.type("end");
  await bo.page.waitForSelector("#ending:visible");
  expect(await bo.page.locator("#ending [href$=replay]").count()).toBe(0);
  await cy.type("end");
  await cy.page.click("text=Results");
  await bo.page.waitForSelector("#ending [href$=replay]");
  await expect.poll(() => ada.page.textContent("#race-news")).toBe(
    "You won the race.",
  );
  await ada.page.press("#ending button:text('Rematch')", "Enter");
  await ada.page.waitForSelector("text=start when everyone is here");
  await cy.page.reload();
  await bo.page.waitForURL(`${ada.page.url()}*`);
  await expect.poll(async () => (await namesOn(ada)).sort()).toEqual([
    "Ada",
    "Bo",
    "Cy",
  ]);
  expect(await ada.page.textContent(".own td:last-child")).toBe("1");
});

/**
 * Does what makes a page lead to an address, and holds its load back until three
 * more polls have said the same. Gives how often the load was begun.
 */
async function loadsOf(page, address, cause) {
  const { promise, resolve } = Promise.withResolvers();
  let [loads, redirects] = [0, 0];
  page.on("response", (reply) => {
    if (loads && reply.headers()["hx-redirect"] && ++redirects === 3) {
      resolve(loads);
    }
  });
  await intercept(page, address, async (route) => {
    loads++;
    await promise;
    await route.continue();
  });
  await cause();
  return promise;
}

test("on a slow link, the way to the start and to a rematch is each taken once", async () => {
  const tab = await session.tab();
  const { page } = tab;
  const race = (await tab.post("/races", { name: "Ada" })).headers().location;
  await page.goto(race);
  expect(await loadsOf(page, /waited=on/, () => tab.post(`${race}/start`, {})))
    .toBe(1);
  await page.waitForSelector("#board");

  const other = await session.tab();
  await other.post(`${race}/join`, { name: "Bo" });
  for (const racer of [other, tab]) {
    const game = (await racer.post(`${race}/start`, {})).headers().location;
    await racer.post(`${game}/moves`, { command: "end" });
  }
  expect(
    await loadsOf(page, `**${race}`, () => other.post(`${race}/rematch`, {})),
  ).toBe(1);
  await page.waitForSelector("h1:text('Rematch')");
});

test("without its stream a lobby polls past a request that hangs, and says when the server is lost", async () => {
  const [host, bo] = [await session.tab(), await session.tab()];
  const race = (await host.post("/races", { name: "Ada" })).headers().location;
  const { page } = host;
  await page.clock.install();
  await page.goto("/help");
  let [polls, isDown] = [0, false];
  await intercept(page, /events/, (route) => route.abort());
  await intercept(page, /standings/, (route) => {
    if (isDown) return route.abort();
    if (++polls > 1) return route.continue();
  });
  await page.goto(race);
  /** What the page shows a second later. */
  const soon = (selector) => async () => {
    await page.clock.runFor(1000);
    return page.textContent(selector);
  };
  await bo.post(`${race}/join`, { name: "Bo" });
  await expect.poll(soon("#race-news")).toBe("Bo has joined: 2 players.");
  isDown = true;
  await expect.poll(soon("#lost")).toContain("Connection lost.");
  isDown = false;
  await expect.poll(soon("#lost")).toBe("");

  const askedWhileHidden = await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    globalThis.asked = 0;
    for (const name of ["fetch", "EventSource"]) {
      globalThis[name] = function () {
        asked++;
      };
    }
  }).then(() => page.clock.runFor(60_000)).then(() => page.evaluate("asked"));
  expect(askedWhileHidden).toBe(0);
});

test("a retry's ghost moves with the clock, and goes when a new game is started in place", async () => {
  const tab = await session.tab();
  const { page } = tab;
  const board = "*...\n....\n...*\n....";
  const first =
    (await tab.post("/games", { board, command: "B1; A1" })).headers().location;
  await page.goto(first);
  await page.click("#more-actions summary");
  await page.click("text=Retry this board");
  await page.waitForSelector("#ghost");
  await page.click("#B2");
  await page.waitForSelector("#ghost li:not(.own):not([data-progress='0'])");
  await page.click("#face");
  await expect.poll(() => page.locator("#ghost, [data-ghost]").count()).toBe(0);
});
