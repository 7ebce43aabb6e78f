import { expect, test } from "vitest";
import { holdPosts } from "./intercept.ts";
import { browserSession, PHONE } from "./session.ts";

const session = browserSession();

const PLAIN = { javaScriptEnabled: false };
const QUESTION =
  "This leaves the expedition for a new one. Press again to be sure.";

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
