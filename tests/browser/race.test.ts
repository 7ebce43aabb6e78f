import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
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
  const audit = async () =>
    (await new AxeBuilder({ page: bo.page }).setLegacyMode().analyze())
      .violations
      .map(({ id }) => id);
  expect(await audit()).toEqual([]);

  await ada.page.dblclick("[name=level][value=intermediate]");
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

  await cy.type("end");
  await cy.page.click("text=Results");
  await bo.post(`/games/${bo.id()}/moves`, { command: "end" });
  await expect.poll(() => ada.page.textContent("#race-news")).toBe(
    "You won the race.",
  );
  await ada.page.click("text=Results");
  await ada.page.press("button:text('Rematch')", "Enter");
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
