import { expect, test } from "vitest";
import { violationsOn } from "./audit.ts";
import { browserSession } from "./session.ts";

const session = browserSession();

async function setOut(tab) {
  await tab.page.goto("/");
  await tab.page.click("a[href='/new?mode=expedition']");
  await tab.page.fill("[name=name]", "Ada");
  await tab.keys("Enter");
  await tab.page.waitForURL(/games/);
  await tab.page.click("#F6");
  await expect.poll(tab.status).toBe("playing");
  return session.stored.cells(tab.id());
}

test("right click flags, the key detects, the clock counts down, and a reward deals in place", async () => {
  const tab = await session.tab();
  const { page } = tab;
  const { mines, safe } = await setOut(tab);
  await page.click(`#${mines[0]}`, { button: "right" });
  await page.press(`#${mines[0]}`, "ArrowLeft");
  await tab.drained();
  expect([await tab.state(mines[0]), await tab.value("detectors")]).toEqual([
    "flag",
    1,
  ]);
  await page.press(`#${mines[1]}`, "d");
  await expect.poll(() => tab.state(mines[1])).toBe("detected");
  await expect.poll(async () => Number(await page.textContent("#clock b")))
    .toBeLessThan(100);

  await tab.type(safe.join(" "));
  await page.waitForSelector("#rewards");
  expect(await violationsOn(page))
    .toEqual([]);
  const left = Number(await page.textContent("#clock b"));
  await tab.doubleClick("#reward-time");
  await expect.poll(() => tab.value("round")).toBe(2);
  expect((await session.moves(tab.id())).at(-1)).toBe("time");
  expect(Number(await page.textContent("#clock b"))).toBeGreaterThan(left + 30);
  const shown = await tab.picture();
  await page.reload();
  expect(await tab.picture()).toEqual(shown);

  await tab.type((await session.stored.cells(tab.id())).mines[0]);
  await page.click("text=New expedition");
  await expect.poll(() => tab.value("round")).toBe(1);
  expect([await page.textContent("#clock b"), await page.isVisible("#score")])
    .toEqual(["100", true]);
});

test("the arrows lead from a cleared board through its rewards, and a pick leads back", async () => {
  const tab = await session.tab();
  const { safe } = await setOut(tab);
  await tab.post(`/games/${tab.id()}/moves`, { command: safe.join(" ") });
  await tab.page.waitForSelector("#rewards");
  const visited = [await tab.focused()];
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]) {
    await tab.keys(key);
    visited.push((await tab.focused()).replace("reward-", ""));
  }
  expect(visited).toEqual(["F6", "time", "bonus", "time", "suit"]);
  await tab.keys("Enter");
  await expect.poll(() => tab.value("lives")).toBe(2);
  await tab.keys("ArrowRight");
  expect(await tab.focused()).toBe("G6");
});

test("a reward that is picked elsewhere brings the next board", async () => {
  const tab = await session.tab();
  await tab.type((await setOut(tab)).safe.join(" "));
  await tab.page.waitForSelector("#rewards");
  await tab.post(`/games/${tab.id()}/moves`, { command: "time" });
  await expect.poll(() => tab.value("round")).toBe(2);
});

test("without script, a cleared board puts the focus before the rewards, so that a second Enter picks none", async () => {
  const tab = await session.tab({ javaScriptEnabled: false });
  const [last, ...others] = (await setOut(tab)).safe;
  await tab.type(`flag ${last}; ${others.join(" ")}; unmark ${last}`);
  await tab.page.waitForURL(/at=command/);
  // The first click may have opened it, and then the board is clear already.
  await tab.page.press(`#${last}`, "Enter");
  await tab.page.waitForSelector("#rewards:focus");
  await tab.keys("Enter", "Tab", "Tab", "Enter");
  await expect.poll(() => tab.value("lives")).toBe(2);
  expect(await tab.said()).toMatch(
    /^Reward: One more life, up to 3 lives\. Board 2\./,
  );
});
