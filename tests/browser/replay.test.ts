import { expect, test } from "vitest";
import { intercept } from "./intercept.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

/** A lost game of four moves, the last a minute after the others. */
async function replay() {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  await tab.type("A4; f A1; B1");
  await tab.drained();
  await session.stored.age(id, 60_000);
  await tab.type("C2");
  await tab.page.click("a:text('Replay')");
  await tab.page.waitForURL(/replay/);
  return tab;
}

test("arrow keys step through a replay, and each step is spoken", async () => {
  const tab = await replay();
  await tab.keys("ArrowRight", "ArrowRight");
  await tab.hears("Move 2 of 4. Flagged A1. 2 mines left.");
  expect(await tab.picture()).toEqual(["F....", "12...", "0112.", "0001."]);
  await tab.keys("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await tab.hears("Move 0 of 4.");
  expect(await tab.picture()).toEqual(Array(4).fill("....."));
});

test("the slider scrubs, and the address follows", async () => {
  const tab = await replay();
  await tab.page.fill("#scrub", "4");
  await tab.hears(
    expect.stringMatching(/^Move 4 of 4\. Mine at C2\. Game over\./),
  );
  await tab.page.waitForURL(/move=4$/);
  const scrubbed = await tab.picture();
  await tab.page.reload();
  expect(await tab.picture()).toEqual(scrubbed);
});

test("it plays at true speed", async () => {
  const tab = await replay();
  const { page } = tab;
  await page.clock.install();
  await page.reload();
  await page.click("#run");
  await tab.hears(
    "Move 3 of 4. B1: 2. B1 was a guess, with a 50% risk. C1 was provably safe.",
  );
  await page.clock.fastForward(30_000);
  expect(await page.inputValue("#scrub")).toBe("3");
  await page.clock.fastForward(45_000);
  await expect.poll(tab.status).toBe("lost");
  expect(await page.textContent("#run")).toBe("Play");
});

test("an onlooker can study an ended game by keys, and cannot play it", async () => {
  const played = await replay();
  const tab = await session.tab();
  const posts = [];
  tab.page.on(
    "request",
    (sent) => sent.method() === "POST" && posts.push(sent),
  );
  await tab.page.goto(`/games/${played.id()}`);
  await expect.poll(tab.focused).toBe("C2");
  await tab.keys("ArrowRight", "Enter", "ArrowUp");
  expect(await tab.focused()).toBe("D1");
  expect(posts).toEqual([]);
});

test("the caption tells only the step that is shown, however many were passed", async () => {
  const tab = await session.tab();
  const { page } = tab;
  const id = await tab.start({ level: "expert" });
  await tab.type("H8");
  await tab.drained();
  const { safe } = await session.stored.cells(id);
  for (const cells of [safe.slice(0, 190), safe.slice(190)]) {
    await tab.post(`/games/${id}/moves`, { command: cells.join(" ") });
  }
  await page.clock.install();
  await page.goto(`/games/${id}/replay`);
  // No time passes, so all that is said waits for the board to settle.
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const move of [await page.getAttribute("#scrub", "max"), "100", "0"]) {
    await page.fill("#scrub", move);
    await tab.hears(expect.stringContaining(`Move ${move} of`));
  }
  const caption = /^Move 0 of \d+\.$/;
  expect(await tab.said()).toMatch(caption);
  await page.clock.runFor(2000);
  expect(await tab.said()).toMatch(caption);
  expect(await page.locator("#said [aria-hidden]").count()).toBe(0);
});

/** A replay whose first requests for frames are refused, on a clock that stands. */
async function refusedReplay(status, refusals) {
  const tab = await replay();
  const { page } = tab;
  await page.clock.install();
  await page.reload();
  await page.clock.pauseAt(Date.now() + 60_000);
  let requests = 0;
  await intercept(
    page,
    /\/frames/,
    (route) =>
      ++requests > refusals
        ? route.continue()
        : route.fulfill({ status, headers: { "Retry-After": "1" } }),
  );
  await page.fill("#scrub", "2");
  await tab.hears("The server is busy. The replay will go on in a moment.");
  async function saidLater() {
    await page.clock.runFor(5000);
    return tab.said();
  }
  return { ...tab, saidLater, requests: () => requests };
}

test.for([429, 503])(
  "frames that are refused with %i are asked for again",
  async (status) => {
    const tab = await refusedReplay(status, 2);
    expect(tab.requests()).toBe(1);
    await expect.poll(tab.saidLater)
      .toBe("Move 2 of 4. Flagged A1. 2 mines left.");
    expect(tab.requests()).toBe(3);
  },
);

test("a server that stays busy is given up on, in words", async () => {
  const tab = await refusedReplay(503, Infinity);
  await expect.poll(tab.saidLater).toBe(
    "We couldn’t load the next moves. Try again in a moment.",
  );
  expect(tab.requests()).toBe(9);
  expect(await tab.page.inputValue("#scrub")).toBe("0");
});
