import { expect, test } from "vitest";
import { browserSession } from "./session.ts";

const session = browserSession();

test("a huge board takes clicks without htmx on its cells, and the next board has it again", async () => {
  const tab = await session.tab();
  const { page } = tab;
  const size = { level: "custom", width: 50, height: 41, mines: 600 };
  const id = await tab.start(size);
  await page.waitForSelector("#end[data-htmx-powered]", { state: "attached" });
  await page.click("#C3");
  await tab.drained();
  expect(await session.moves(id)).toEqual(["open C3"]);
  expect(await page.locator("#board [data-htmx-powered]").count()).toBe(0);

  await page.click("#levels :text('Beginner')");
  await page.click("#E5[data-htmx-powered]");
  await tab.drained();
  expect(await session.moves(tab.id())).toEqual(["open E5"]);
});
