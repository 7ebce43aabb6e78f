import { expect, test } from "vitest";
import { browserSession, PHONE } from "./session.ts";

const session = browserSession();
const WIDER = ["...*.", "..*..", "*....", "....."];

test.each([true, false])(
  "with script %s, a newcomer takes a lesson and goes on to the next",
  async (javaScriptEnabled) => {
    const tab = await session.tab({ ...PHONE, javaScriptEnabled });
    const { page } = tab;
    await page.goto("/");
    await page.click(".places a[href='/learn']");
    await page.click("[name=lesson][value=one-one]");
    await page.waitForSelector("#lesson");
    const { mines, safe } = await session.stored.cells(tab.id());
    const states = await Promise.all(mines.map(tab.state));
    await page.click(`#${mines[states.indexOf("hidden")]}`);
    await tab.hears(expect.stringMatching(/it is a mine|would be a guess/));
    await page.click("#hint");
    await tab.hears(expect.stringContaining("This is the 1-1 pattern."));
    for (const _ of safe) {
      if (await tab.status() === "won") break;
      await tab.type("hint");
      const cell = await page.getAttribute("[data-hint]", "id");
      await page.click(`#${cell}`);
      await expect.poll(() => tab.state(cell)).toMatch(/\d/);
    }
    await page.click("#ending .primary");
    await expect.poll(() => page.textContent("h1")).toBe("The 1-2 pattern");
  },
);

test("the keys nudge, step through a reason, and undo a loss in place", async () => {
  const tab = await session.linkedTab({ lagMs: () => 30 });
  await tab.start({ board: WIDER });
  await tab.keys("Enter", "b");
  await tab.hears(expect.stringContaining("Look at the numbers"));
  await tab.keys("h", "y", "y");
  await tab.hears(expect.stringContaining("Step 2 of 5."));
  await tab.page.click("#A3");
  await tab.page.waitForSelector("#fault");
  await tab.keys("z");
  await tab.hears("Took back the last move.");
  expect(await tab.page.isVisible("#ending")).toBe(false);
  await tab.page.click("#C3");
  await expect.poll(() => tab.state("C3")).toBe("1");
});

test("undo on a ranked loss leads to a practice copy, and Back to the loss", async () => {
  const tab = await session.tab();
  const id = await tab.start({ level: "expert" });
  await tab.page.click("#E5");
  await tab.drained();
  const before = await tab.picture();
  await tab.type((await session.stored.cells(id)).mines[0]);
  await tab.page.click("#more-actions summary");
  await tab.page.click("#ending [value=undo]");
  await expect.poll(tab.id).not.toBe(id);
  await tab.page.waitForSelector("#board[data-status=playing]");
  expect(await tab.picture()).toEqual(before);
  await tab.page.goBack();
  await expect.poll(tab.status).toBe("lost");
});
