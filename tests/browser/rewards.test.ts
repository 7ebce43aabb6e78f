import { expect, test } from "vitest";
import { en } from "../../views/words/en.ts";
import { holdPosts } from "./intercept.ts";
import { browserSession, PHONE } from "./session.ts";

const session = browserSession();

const PLAIN = { javaScriptEnabled: false };
const QUESTION =
  "Leave this expedition and start a new one? Press again to confirm.";

/** An expedition whose first board has only `last` left to open. */
async function nearlyCleared(options, settings = {}) {
  const tab = await session.tab(options);
  await tab.post("/settings", settings);
  const id = await tab.start({ mode: "expedition", name: "Ada" });
  const play = (command) => tab.post(`/games/${id}/moves`, { command });
  await play("F6");
  await tab.page.reload();
  const { safe } = await session.stored.cells(id);
  const hidden = await tab.page.$$eval(
    "[data-state=hidden]",
    (cells) => cells.map((cell) => cell.id),
  );
  const [last, ...others] = safe.filter((cell) => hidden.includes(cell));
  await play(`flag ${last}; ${others.join(" ")}; unmark ${last}`);
  await tab.page.reload();
  const before = (await session.moves(id)).length;
  /** The moves that followed the one which cleared the board. */
  async function movesSince() {
    if (options !== PLAIN) await tab.drained();
    return (await session.moves(id)).slice(before + 1);
  }
  return { ...tab, game: id, last, movesSince };
}

async function cleared(options?, settings?) {
  const tab = await nearlyCleared(options, settings);
  await tab.page.press(`#${tab.last}`, "Enter");
  await tab.page.waitForSelector("#rewards");
  // A result that is still unspoken would be told together with the next.
  await tab.page.waitForSelector("#said span", { state: "detached" });
  return tab;
}

test("F2 on the first reward screen asks before it leaves", async () => {
  const tab = await cleared();
  await tab.keys("F2");
  await tab.hears(expect.stringContaining(QUESTION));
  await tab.drained();
  expect(tab.id()).toBe(tab.game);
  await tab.keys("F2");
  await expect.poll(tab.id).not.toBe(tab.game);
});

test("F2 asks too when one command cleared the first board and picked a reward", async () => {
  const tab = await nearlyCleared();
  await tab.type(`${tab.last}; bonus`);
  await expect.poll(() => tab.value("round")).toBe(2);
  await tab.keys("F2");
  await tab.hears(expect.stringContaining(QUESTION));
});

test("without script, the face asks before it leaves a cleared board", async () => {
  const tab = await cleared(PLAIN);
  await tab.page.click("#face");
  await tab.hears(QUESTION);
  await expect.poll(tab.focused).toBe("face");
  expect(tab.id()).toBe(tab.game);
  await tab.page.click("#face");
  await expect.poll(tab.id).not.toBe(tab.game);
});

test("with one-click chords off, the Detect tool detects on a number", async () => {
  const tab = await nearlyCleared(undefined, { one_click_chords: "off" });
  const number = await tab.page.getAttribute("[data-state='1']", "id");
  await tab.page.check("[name=tool][value=detect]");
  await tab.page.click(`#${number}`);
  await tab.drained();
  expect((await session.moves(tab.game)).at(-1)).toBe(`detect ${number}`);
});

const NOON = Date.UTC(2030, 0, 15, 12);

/** Holds the page's time, so that a busy machine presses as fast as a hand. */
const stopTime = (tab, laterMs = 0) =>
  tab.page.clock.setFixedTime(NOON + laterMs);

test.for([
  ["Enter", "Enter"],
  ["Space", "Space"],
  ["Enter", "Space"],
])(
  "%s on a reward and %s at once make no move on the next board",
  async ([first, second]) => {
    const tab = await cleared(undefined, { hover_keys: "on" });
    await stopTime(tab);
    const { x, y } = await tab.centre("A1");
    await tab.page.mouse.move(x, y);
    await tab.page.press("#reward-bonus", first);
    await expect.poll(() => tab.value("round")).toBe(2);
    await tab.keys(second, second);
    expect(await tab.movesSince()).toEqual(["bonus"]);

    await stopTime(tab, 600);
    await tab.keys(second);
    expect(await tab.movesSince()).toHaveLength(2);
  },
);

test.for(["Enter", "Space"])(
  "%s held down on a reward only picks it",
  async (key) => {
    const tab = await cleared();
    await tab.page.focus("#reward-bonus");
    for (let i = 0; i < 4; i++) {
      await tab.page.keyboard.down(key);
      await tab.drained();
    }
    await tab.page.keyboard.up(key);
    await expect.poll(() => tab.value("round")).toBe(2);
    expect(await tab.movesSince()).toEqual(["bonus"]);
  },
);

test("on a slow link, Enter again and again on a reward picks it once", async () => {
  const tab = await cleared();
  await stopTime(tab);
  const release = await holdPosts(tab.page);
  await tab.page.press("#reward-bonus", "Enter");
  await tab.keys("Enter");
  await stopTime(tab, 2000);
  release();
  await expect.poll(() => tab.value("round")).toBe(2);
  await tab.keys("Enter");
  expect(await tab.movesSince()).toEqual(["bonus"]);
  expect(await tab.said()).toMatch(/^Reward: .* Opened \d+ cells\./);
});

test("a move that waited behind a reward is refused, and not played on the next board", async () => {
  const tab = await cleared();
  const release = await holdPosts(tab.page);
  await tab.page.press("#A1", "s");
  await tab.page.press("#reward-bonus", "Enter");
  await tab.page.press("#A1", "f");
  await tab.type("L12");
  release();
  expect(await tab.movesSince()).toEqual(["bonus"]);
  await tab.hears(expect.stringContaining(en.say.refused["earlier-board"]));
});

test("a double Enter on a typed reward leaves its result standing", async () => {
  const tab = await cleared();
  await stopTime(tab);
  await tab.type("bonus");
  await tab.keys("Enter");
  expect(await tab.movesSince()).toEqual(["bonus"]);
  expect(await tab.said()).toMatch(/^Reward: .* Opened \d+ cells\./);
});

test.for([
  ["with script", PHONE],
  ["without script", PLAIN],
])(
  "%s, a second tap on a reward does not reach the next board",
  async ([, options]) => {
    const tab = await cleared(options);
    const { page } = tab;
    const cdp = await page.context().newCDPSession(page);
    const setSpeed = (playbackRate) =>
      cdp.send("Animation.setPlaybackRate", { playbackRate });
    const { x, y } = await tab.centre("reward-bonus");
    // The guard is an animation, which then lasts however busy the machine is.
    await cdp.send("Animation.enable");
    await setSpeed(0);
    await page.press("#reward-bonus", "Enter");
    await expect.poll(() => tab.value("round")).toBe(2);
    if (options.hasTouch) await page.touchscreen.tap(x, y);
    else await page.mouse.click(x, y);
    expect(await tab.movesSince()).toEqual(["bonus"]);

    await setSpeed(1);
    await page.click("#A1");
    await expect.poll(tab.movesSince).toEqual([
      "bonus",
      expect.stringMatching(/ A1$/),
    ]);
  },
);

test("without script, a second Enter on a reward changes nothing on the next board", async () => {
  const tab = await cleared(PLAIN);
  await tab.page.check("[name=tool][value=detect]");
  await tab.page.press("#reward-bonus", "Enter");
  await tab.page.waitForSelector("#board :focus");
  const shown = async () => ({
    board: await tab.picture(),
    detectors: await tab.value("detectors"),
  });
  const before = await shown();
  await Promise.all([tab.page.waitForEvent("load"), tab.keys("Enter")]);
  expect(await shown()).toEqual(before);
});
