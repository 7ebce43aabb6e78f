// What a first visit on a phone can reach, and in how few presses.
import { expect, test } from "vitest";
import { browserSession, PHONE } from "./session.ts";

const session = browserSession();
const SCREEN = { ...PHONE, viewport: { width: 390, height: 720 } };

/** Taps where an element is, without scrolling to it first. */
async function tapInView(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await Promise.all([
    page.waitForEvent("load"),
    page.touchscreen.tap(x + width / 2, y + height / 2),
  ]);
  // The next press must not pass for the second half of a double click.
  await page.evaluate(() => delete sessionStorage.click);
}

test.for([
  ["a game", ["#any-key"], "#board"],
  ["the daily board", [".places [href='/daily']", "main .primary"], "#board"],
  ["a lesson", ["#today [name=lesson]"], "#lesson"],
  ["an invitation", ["#today [data-place=together]", "main .primary"], ".qr"],
])("%s is two presses away at most", async ([_, presses, goal]) => {
  const { page } = await session.tab(SCREEN);
  await page.goto("/");
  for (const selector of presses) {
    if (await page.isVisible("input[name=name]")) {
      await page.keyboard.type("Ada");
    }
    await tapInView(page, selector);
  }
  expect(await page.isVisible(goal)).toBe(true);
});

test("the bar gives way to a game, and the menu brings it back without script", async () => {
  const tab = await session.tab({ ...SCREEN, javaScriptEnabled: false });
  const { page } = tab;
  await tab.start();
  expect(await page.isVisible(".places")).toBe(false);
  await page.click(".menu summary");
  await page.click(".places [href='/learn']");
  await page.waitForURL("/learn");
});

test("Escape closes the menu, in a game too, and gives it the focus", async () => {
  const tab = await session.tab();
  const { page } = tab;
  for (const arrive of [() => page.goto("/help"), () => tab.start()]) {
    await arrive();
    await page.click(".menu summary");
    await page.focus(".menu a");
    await expect.poll(async () => {
      await tab.keys("Escape");
      return page.isVisible(".menu [href='/settings']");
    }).toBe(false);
    expect(await page.isVisible(".menu summary:focus")).toBe(true);
  }
});

test("the script sets the time zone once, and Settings outranks it", async () => {
  const { page, post } = await session.tab({ timezoneId: "Asia/Tokyo" });
  const zone = async () => {
    await page.goto("/settings");
    return page.inputValue("[name=time_zone]");
  };
  await page.goto("/");
  expect(await zone()).toBe("Asia/Tokyo");
  await post("/settings", { time_zone: "UTC" });
  expect(await zone()).toBe("UTC");
});
