import { expect, test } from "vitest";
import { LEVELS } from "../../engine/rules/levels.ts";
import { evf, rawvf } from "../engine/formats/recordings.ts";
import { longRecording } from "../support/long-recording.ts";
import { violationsOn } from "./audit.ts";
import { browserSession, PHONE } from "./session.ts";

const session = browserSession();
const EXPERT = longRecording(LEVELS.expert, 200);

async function watching(tab, buffer, query = "") {
  const { page } = tab;
  await page.goto("/new");
  await page.setInputFiles("[name=file]", {
    name: "a",
    mimeType: "a/b",
    buffer,
  });
  await page.click("[formaction='/replays']");
  await page.waitForURL(/replays\/\w+$/);
  if (query) await page.goto(page.url() + query);
  const at = (move) =>
    expect.poll(() => page.inputValue("#step-link"))
      .toMatch(new RegExp(`move=${move}(&|$)`));
  return { ...tab, at };
}

/** All that a step shows, without what only a page load or the script adds. */
const partsOf = (page) =>
  page.$$eval(
    "#header *, .stage *, .message *, #steps *, #study *",
    (all) =>
      all.map((each) =>
        [...each.attributes].filter(({ name }) => name !== "autofocus")
          .map(({ name, value }) => `${name}=${value}`).sort() +
        (each.childElementCount ? "" : each.textContent)
      ),
  );

test("after any jumps, the script shows what the server would", async () => {
  const tab = await watching(await session.tab(), EXPERT);
  const other = await tab.second();
  const last = Number(await tab.page.getAttribute("#scrub", "max"));
  for (const move of [3, 149, 148, 150, last, 0]) {
    await tab.page.fill("#scrub", String(move));
    await tab.at(move);
    await other.page.goto(`${other.page.url().split("?")[0]}?move=${move}`);
    await expect.poll(() => partsOf(tab.page))
      .toEqual(await partsOf(other.page));
  }
});

test("a step that opens many cells is said once the board has settled", async () => {
  const opened = await session.tab();
  await opened.page.clock.install();
  const { page, at } = await watching(opened, EXPERT);
  const last = await page.getAttribute("#scrub", "max");
  const unspoken = page.locator("#said [aria-hidden]");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.fill("#scrub", last);
  await at(last);
  const words = await unspoken.textContent();
  expect(words).toContain(`Move ${last} of`);
  await page.clock.runFor(2000);
  expect(await unspoken.count()).toBe(0);
  expect(await page.textContent("#said")).toBe(words);
});

test("an Expert game plays over a slow link in three requests", async () => {
  const linked = await session.linkedTab({ lagMs: () => 75 });
  await linked.page.clock.install();
  const { page, ...tab } = await watching(linked, EXPERT);
  const requests = [];
  page.on("request", (sent) => requests.push(sent.url().split("&")[1]));
  await page.selectOption("#speed", "4");
  await page.click("#run");
  await tab.at("[1-9]\\d*");
  while (await page.textContent("#run") === "Stop") {
    await page.clock.fastForward(2000);
    // Or the leaps would outrun a request's patience.
    await page.waitForFunction(() =>
      document.querySelector("#step-link").value
        .endsWith(`=${document.querySelector("#scrub").value}`)
    );
  }
  await expect.poll(tab.status).toBe("won");
  expect(requests.filter(Boolean)).toEqual(["move=0", "move=150", "move=300"]);
});

test("the clock and the 3BV/s run between moves, at the speed chosen", async () => {
  const opened = await session.tab();
  await opened.page.clock.install();
  const events = "0 lc A4; 0 lr A4; 60000 rc A1";
  const { page, ...tab } = await watching(opened, rawvf({ events }));
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.click("#run");
  await tab.at(1);
  for (const [speed, ms] of [["4", 8000], ["0.25", 8500]]) {
    await page.selectOption("#speed", speed);
    await page.clock.runFor(2000);
    expect(await tab.value("clock") - ms).toSatisfy((off) =>
      Math.abs(off) < 70
    );
  }
  expect(await page.textContent("#rate")).toBe("0.12");
  // It goes on from where it stopped, and not from the move before.
  await page.dblclick("#run");
  await page.clock.runFor(4000);
  expect(await page.textContent("#clock b")).toBe("9");
});

/** Each plays a game that stands still for a minute after its second move. */
const CLOCKS = {
  "an Expedition's clock counts down": [-2000, async (tab) => {
    const id = await tab.start({ mode: "expedition", name: "Ada" });
    await tab.post(`/games/${id}/moves`, { command: "flag A1; F6" });
    return id;
  }],
  "a race's clock keeps its penalty": [2000, async (tab) => {
    const form = { name: "Ada", start: "anytime" };
    const race = (await tab.post("/races", form)).headers().location;
    const id =
      (await tab.post(`${race}/start`, {})).headers().location.split("/")[2];
    const { mines } = await session.stored.cells(id);
    await tab.post(`/games/${id}/moves`, { command: mines[0] });
    return id;
  }],
};

test.for(Object.keys(CLOCKS))("while it plays, %s", async (kind) => {
  const [changeMs, begin] = CLOCKS[kind];
  const tab = await session.tab();
  const id = await begin(tab);
  await session.stored.age(id, 60_000);
  const { safe } = await session.stored.cells(id);
  await tab.post(`/games/${id}/moves`, { command: `${safe.join(" ")}; end` });
  await tab.page.clock.install();
  await tab.page.goto(`/games/${id}/replay?move=2`);
  await tab.page.clock.pauseAt(Date.now() + 60_000);
  const fromMs = await tab.value("clock");
  await tab.page.click("#run");
  await expect.poll(async () => {
    await tab.page.clock.runFor(16);
    return tab.value("clock");
  }).not.toBe(fromMs);
  await tab.page.clock.runFor(2000);
  expect(Math.abs(await tab.value("clock") - fromMs - changeMs)).toBeLessThan(
    70,
  );
});

test("the odds follow the steps and the address, until it plays", async () => {
  const { page, ...tab } = await watching(
    await session.tab(),
    evf(4),
    "?move=1",
  );
  await page.focus("#odds");
  await tab.keys("Enter", "ArrowRight");
  await page.waitForURL(/move=2&odds=on$/);
  expect(await page.getAttribute("#C2", "data-odds")).toBe("1.0000");
  expect([await tab.focused(), await page.textContent("#odds")])
    .toEqual(["odds", "Hide odds"]);
  await page.click("#run");
  await expect.poll(tab.status).toBe("won");
  expect(await page.locator("[data-odds]").count()).toBe(0);
});

test("offline it says so and stops, and plays again once it can", async () => {
  const { page, ...tab } = await watching(await session.tab(), EXPERT);
  const lost = "The connection is lost, so the replay has stopped.";
  await page.context().setOffline(true);
  await page.click("#run");
  await tab.hears(lost);
  await page.context().setOffline(false);
  await page.click("#run");
  await tab.at("[1-9]\\d*");
  await page.context().setOffline(true);
  await tab.hears(lost);
  expect(await page.textContent("#run")).toBe("Play");
});

test("when the game is gone it says so, and stays at its step", async () => {
  const { page, ...tab } = await watching(
    await session.tab(),
    evf(4),
    "?move=2",
  );
  await tab.post(`${new URL(page.url()).pathname}/remove`, {});
  await page.click("#wasted summary");
  await page.click("#wasted a");
  await tab.hears(
    "This game is no longer available, so the replay has stopped.",
  );
  expect(await page.inputValue("#scrub")).toBe("2");
});

test.each([true, false])(
  "the current move is in view; script: %s",
  async (script) => {
    const opened = await session.tab({ ...PHONE, javaScriptEnabled: script });
    const { page, ...tab } = await watching(opened, EXPERT);
    await page.click("#last");
    await expect.poll(tab.status).toBe("won");
    const [cell, well] = await Promise.all(
      ["#board [data-cue]", ".well"].map((each) =>
        page.locator(each).boundingBox()
      ),
    );
    expect(cell.y).toBeGreaterThan(well.y);
    expect(cell.y + cell.height).toBeLessThan(well.y + well.height);
  },
);

test("axe finds nothing, and a long name widens nothing", async () => {
  const viewport = { width: 320, height: 800 };
  const opened = await session.tab({ viewport, reducedMotion: "reduce" });
  const file = evf(4, { name: "W".repeat(100) });
  const { page } = await watching(opened, file, "?move=8");
  for (
    const each of await page.locator("main details:not([open]) summary")
      .elementHandles()
  ) {
    await each.click();
  }
  for (const _ of ["viewer", "list"]) {
    expect(await violationsOn(page))
      .toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(
      320,
    );
    await page.goto("/replays");
  }
});
