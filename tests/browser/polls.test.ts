import { expect, test } from "vitest";
import { intercept } from "./intercept.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

test("a poll that comes late does not revive a lost game", async () => {
  const tab = await session.tab();
  await tab.start({ board: SMALL });
  await tab.page.evaluate(() => {
    globalThis.ended = [];
    addEventListener(
      "htmx:finally:request",
      ({ detail }) => ended.push(origin + detail.ctx.request.action),
    );
  });
  const late = Promise.withResolvers();
  await intercept(tab.page, "**/clock*", async (route) => {
    const url = route.request().url().replace(/\?.*/, "?seen=0");
    late.resolve([route, await route.fetch({ url })]);
  }, { times: 1 });
  await tab.page.click("#A2");
  const [route, response] = await late.promise;
  expect(await response.text()).toContain('data-status="playing"');
  await tab.page.click("#A1");
  await tab.drained();
  await route.fulfill({ response });
  await expect.poll(() => tab.page.evaluate("ended"))
    .toContain(route.request().url());
  expect(await tab.status()).toBe("lost");
});

test("a second tab follows the moves, and shows nothing during a pause", async () => {
  const tab = await session.tab();
  await tab.start({ board: SMALL });
  await tab.page.click("#A2");
  await tab.drained();
  const other = await tab.second();
  await tab.page.click("#A4");
  await expect.poll(other.picture).toEqual([
    ".....",
    "12...",
    "0112.",
    "0001.",
  ]);
  await tab.page.click("#pause");
  await expect.poll(other.picture).toEqual(Array(4).fill("....."));
  await other.page.click("#veil button");
  await other.hears("Resumed.");
  await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(tab.status).toBe("playing");
});

test("the clock counts every second once, with the polls cut off too", async () => {
  const tab = await session.tab();
  await tab.start({ board: SMALL });
  await tab.page.evaluate(() => {
    const clock = document.querySelector("#clock");
    globalThis.readings = [0];
    new MutationObserver(() => {
      const seconds = parseInt(clock.textContent);
      if (seconds !== readings.at(-1)) readings.push(seconds);
    }).observe(clock, { subtree: true, childList: true, characterData: true });
  });
  await tab.page.click("#A2");
  await expect.poll(() => tab.value("clock")).toBeGreaterThan(1500);
  await intercept(tab.page, "**/clock*", (route) => route.abort());
  await expect.poll(() => tab.page.evaluate("readings")).toContain(4);
  expect(await tab.page.evaluate("readings.slice(0, 5)")).toEqual([
    0,
    1,
    2,
    3,
    4,
  ]);
});

test("polls stop in a hidden tab, and two minutes after the last move", async () => {
  const tab = await session.tab();
  const { page } = tab;
  const id = await tab.start({ board: SMALL });
  await page.click("#A2");
  await tab.drained();
  const nextPollIsSent = (hidden) =>
    page.evaluate((value) =>
      new Promise((resolve) => {
        Object.defineProperty(document, "hidden", {
          value,
          configurable: true,
        });
        addEventListener(
          "htmx:config:request",
          (e) => resolve(!e.defaultPrevented),
        );
      }), hidden);
  expect(await nextPollIsSent(true)).toBe(false);
  expect(await nextPollIsSent(false)).toBe(true);

  await session.stored.age(id, 120_000);
  await page.waitForSelector("#clock:not([hx-trigger])", { state: "attached" });
  await page.click("#B1");
  await page.waitForSelector("#clock[hx-trigger]");
});

test("a window that has stopped polling hides the board, until it is touched", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  await tab.type("A4");
  await tab.drained();
  await session.stored.age(id, 120_000);
  await tab.page.waitForSelector("#asleep");
  const opacity = () =>
    tab.page.$eval("#board tbody tr", (rows) => getComputedStyle(rows).opacity);
  await expect.poll(opacity).toBe("0");

  await tab.page.mouse.move(5, 5);
  await expect.poll(opacity).toBe("1");
  await tab.post(`/games/${id}/moves`, { command: "pause" });
  await expect.poll(tab.status).toBe("paused");
});

test("a player who clicks each second sends no poll, and one who stops does", async () => {
  const tab = await session.tab();
  await tab.page.clock.install();
  await tab.start({ board: SMALL });
  await tab.page.clock.pauseAt(Date.now() + 60_000);
  let polls = 0;
  tab.page.on(
    "request",
    (request) => polls += request.url().includes("/clock"),
  );
  await tab.page.click("#A2");
  await expect.poll(tab.status).toBe("playing");
  for (let click = 0; click < 6; click++) {
    const seen = await tab.page.inputValue("#seen");
    await tab.page.clock.runFor(1000);
    await tab.page.click("#E4", { button: "right" });
    await expect.poll(() => tab.page.inputValue("#seen")).not.toBe(seen);
  }
  expect(polls).toBe(0);
  await tab.page.clock.runFor(2600);
  await expect.poll(() => polls).toBeGreaterThan(0);
});
