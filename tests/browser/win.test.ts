import { expect, test } from "vitest";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

async function winIn(tab, ms) {
  await tab.page.click("#E5");
  await expect.poll(tab.status).toBe("playing");
  await session.stored.age(tab.id(), ms);
  await tab.type((await session.stored.cells(tab.id())).safe.join(" "));
  await expect.poll(tab.status).toBe("won");
}

test("a name is entered without leaving the page, and later bests enter by themselves", async () => {
  const tab = await session.tab({ viewport: { width: 1366, height: 650 } });
  const { page } = tab;
  const id = await tab.start();
  await page.evaluate(() => globalThis.isSamePage = true);
  await winIn(tab, 600_000);
  await page.waitForSelector("#naming");
  expect(await page.innerText("#clock")).toMatch(/^6\d\d\.\d{3} s$/);
  const [board, form] = await Promise.all(
    ["#board", "#naming"].map((each) => page.locator(each).boundingBox()),
  );
  expect(form.x).toBeGreaterThan(board.x + board.width);

  await page.fill("#naming [name=name]", "雷".repeat(101));
  await tab.keys("Enter");
  await page.waitForSelector("#naming #mistake");
  await page.fill("#naming [name=name]", "Ada");
  expect(await page.isChecked("[name=auto_enter]")).toBe(true);
  await tab.keys("Enter");
  await tab.hears("You’re 1st.");
  expect([tab.id(), await page.locator("#naming").count()]).toEqual([id, 0]);

  await tab.keys("F2");
  await winIn(tab, 300_000);
  expect(await page.innerText("#standing")).toMatch(
    /^New best by [\d.]+ s\. You’re 1st\.$/,
  );
  await tab.keys("F2");
  await winIn(tab, 900_000);
  expect(await page.innerText("#standing")).toMatch(
    /^Your best is still 3[\d.]+ s\.$/,
  );
  expect(
    await page.evaluate("[isSamePage, !!document.querySelector('#naming')]"),
  ).toEqual([true, false]);
});

test("Copy copies the link, for an onlooker too", async () => {
  const played = await session.tab();
  const id = await played.start({ board: SMALL });
  await played.type("A1");
  await played.drained();
  const tab = await session.tab({
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await tab.page.goto(`/games/${id}`);
  await tab.page.click("#more-actions summary");
  await tab.page.click("#copy");
  await tab.hears("Copied.");
  expect(await tab.page.evaluate("navigator.clipboard.readText()")).toBe(
    `${session.server.url}/games/${id}`,
  );
});

test("the name form is no dialog: the next click starts a new game", async () => {
  const tab = await session.tab();
  const id = await tab.start();
  await winIn(tab, 700_000);
  await tab.page.waitForSelector("#naming");
  await tab.page.click("#face");
  await expect.poll(tab.id).not.toBe(id);
  expect(await tab.status()).toBe("ready");
});
