import { expect, test } from "vitest";
import { holdPosts } from "./intercept.ts";
import { browserSession, PHONE, SMALL } from "./session.ts";

const session = browserSession();

async function focusedOn(game, options) {
  const tab = await session.tab(options);
  await tab.start(game);
  await expect.poll(tab.focused).toBe("A1");
  return tab;
}

test("the arrows and their kin move the focus, and stop at the edges", async () => {
  const tab = await focusedOn({ level: "expert" });
  for (
    const [key, cell] of [
      ["ArrowLeft", "A1"],
      ["ArrowUp", "A1"],
      ["ArrowRight", "B1"],
      ["ArrowDown", "B2"],
      ["PageDown", "B7"],
      ["End", "AD7"],
      ["ArrowRight", "AD7"],
      ["Home", "A7"],
      ["Control+End", "AD16"],
      ["ArrowDown", "AD16"],
      ["PageDown", "AD16"],
      ["PageUp", "AD11"],
      ["Control+Home", "A1"],
      ["PageUp", "A1"],
    ]
  ) {
    await tab.keys(key);
    expect(await tab.focused(), key).toBe(cell);
  }
});

test("the board is one tab stop, after a swap of the whole board too", async () => {
  const tab = await focusedOn({ board: SMALL });
  await tab.keys("PageDown", "Enter");
  await tab.hears("A4: blank. Opened 10 cells.");
  expect(await tab.focused()).toBe("A4");
  await tab.keys("Tab");
  expect(await tab.focused()).toBe("pause");
  await tab.keys("Shift+Tab");
  expect(await tab.focused()).toBe("A4");
  expect(await tab.page.locator("#board[role=grid] [tabindex='0']").count())
    .toBe(1);
});

test("keys pressed quickly over a slow link act where the focus was", async () => {
  const tab = await focusedOn({ board: SMALL });
  const release = await holdPosts(tab.page);
  await tab.keys("f", "ArrowDown", "Enter", "ArrowRight");
  await tab.page.keyboard.down("Space");
  await tab.keys("ArrowRight");
  await tab.page.keyboard.up("Space");
  await tab.keys("f", "ArrowUp");
  release();
  await tab.drained();
  expect(await session.moves(tab.id()))
    .toEqual(["flag A1", "open A2", "open B2", "flag C2"]);
  expect(await tab.focused()).toBe("C1");
});

test("the question keys answer, and N goes to the numbers that have work left", async () => {
  const tab = await focusedOn({ board: SMALL });
  await tab.keys("n");
  await tab.hears("No number has hidden neighbours.");
  await tab.keys("f", "PageDown", "Enter");
  await tab.drained();
  await tab.keys("n", "n");
  expect(await tab.focused()).toBe("A2");
  await tab.keys("a");
  await tab.hears("A2: 1. 1 flag: A1. 1 hidden: B1.");
  await tab.keys("Shift+N", "r");
  await tab.hears("Row 4: A to C blank, D 1, E hidden.");
  await tab.keys("c");
  await tab.hears("Column D: D1 to D2 hidden, D3 2, D4 1.");
  await tab.keys("s");
  await tab.hears(
    expect.stringMatching(/^2 mines left\. 9 hidden\. \d+ seconds?\.$/),
  );
});

test("L says the last result again, in a text that differs", async () => {
  const tab = await focusedOn({ board: SMALL });
  await tab.keys("f");
  await tab.drained();
  const texts = [];
  for (let i = 0; i < 2; i++) {
    await tab.keys("l");
    texts.push(await tab.page.textContent("#said"));
  }
  expect(texts).toEqual([
    "Flagged A1. 2 mines left.\xa0",
    "Flagged A1. 2 mines left.",
  ]);
});

test("letters act only on the board; I, ? and F2 lead away and the focus is kept", async () => {
  const tab = await focusedOn({ board: SMALL });
  const id = tab.id();
  await tab.keys("ArrowDown", "?");
  expect(await tab.page.textContent("#keys:modal")).toContain("Read the row");
  for (let i = 0; i < 4; i++) {
    await tab.keys("Tab");
    expect(await tab.page.locator(":focus:not(#keys, #keys *)").count()).toBe(
      0,
    );
  }
  await tab.keys("Escape");
  await expect.poll(tab.focused).toBe("A2");
  await tab.keys("i", "f", "Space", "a", "1", "Enter");
  await tab.hears("Flagged A1. 2 mines left.");
  expect(await tab.focused()).toBe("command");
  await tab.keys("F2");
  await tab.page.waitForURL((url) => !url.pathname.includes(id));
  await expect.poll(tab.focused).toBe("A2");
  expect(await session.moves(id)).toEqual(["flag A1"]);
});

test.for([["p", "pause"], ["h", "hint"], ["o", "odds"]])(
  "in a ranked game %s asks for a second press, even before the first reply",
  async ([key, command]) => {
    const tab = await focusedOn({ level: "expert" });
    const release = await holdPosts(tab.page);
    await tab.keys("Enter", key);
    expect(await tab.said()).toMatch(
      /^[\w ]+ ends the ranked game as a loss, but you can still finish the board\. Press again to confirm\.$/,
    );
    await tab.keys(key);
    release();
    await tab.hears(expect.stringMatching(/This is now a practice game\.$/));
    expect(await session.moves(tab.id())).toEqual(["open A1", command]);
    expect(await tab.focused()).toBe("A1");
  },
);

test("only the button that asked last acts at a second press", async () => {
  const tab = await focusedOn({ level: "expert" });
  await tab.keys("Enter");
  await tab.drained();
  await tab.keys("h", "o", "h");
  // After a large opening, the messages wait and are then told together.
  expect(await tab.said()).toMatch(
    /Getting help ends the ranked game[^.]*\. Press again to confirm\.$/,
  );
  expect(await tab.page.locator("[data-asked]").count()).toBe(1);
  expect(await session.moves(tab.id())).toEqual(["open A1"]);
});

test("P twice is a pause and a resume, and H twice goes to the hinted cell", async () => {
  const tab = await focusedOn({ board: SMALL });
  await tab.keys("PageDown", "Enter");
  await tab.drained();
  const release = await holdPosts(tab.page);
  await tab.keys("p", "p", "h");
  release();
  await tab.drained();
  expect((await session.moves(tab.id())).slice(1)).toEqual([
    "pause",
    "resume",
    "hint",
  ]);
  await tab.keys("h");
  expect(await tab.said()).toContain(`${await tab.focused()} is safe`);
});

test("on a Cyrillic layout a letter acts by its place", async () => {
  const tab = await focusedOn({ board: SMALL });
  await tab.page.dispatchEvent("#A1", "keydown", { key: "а", code: "KeyF" });
  await tab.hears("Flagged A1. 2 mines left.");
});

test("by keys, the name field takes the focus, and Escape gives it back to the last cell", async () => {
  const tab = await focusedOn({});
  await tab.keys("Enter");
  await tab.drained();
  const { safe } = await session.stored.cells(tab.id());
  let last;
  for (const cell of safe) {
    if (await tab.state(cell) !== "hidden") continue;
    await tab.page.press(`#${last = cell}`, "Enter");
    await tab.drained();
  }
  await tab.page.waitForSelector("#naming [aria-describedby~=cause]:focus");
  expect(await tab.page.textContent("#cause")).toMatch(
    /^You won in [\d.]+ seconds\./,
  );
  await tab.keys("Escape");
  await expect.poll(tab.focused).toBe(last);
  expect(await tab.page.isVisible("#naming")).toBe(true);
});

test("resuming from the button over the board puts the focus on the board", async () => {
  const tab = await focusedOn({ board: SMALL });
  await tab.keys("ArrowDown", "Enter", "p");
  await tab.page.press("#veil button", "Enter");
  await tab.hears("Resumed.");
  expect(await tab.focused()).toBe("A2");
});

test.for([780, 400])(
  "in a window %i px high, no label or bar covers the focused cell",
  async (height) => {
    const tab = await focusedOn({ level: "expert" }, {
      ...PHONE,
      viewport: { width: 390, height },
    });
    for (
      const key of [
        "Control+End",
        "PageUp",
        "PageUp",
        "Home",
        "PageUp",
        "PageDown",
        "PageDown",
      ]
    ) {
      await tab.keys(key);
      const covered = await tab.page.evaluate(() => {
        const cell = document.activeElement;
        const { left, top, right, bottom } = cell.getBoundingClientRect();
        return [[left + 2, top + 2], [right - 2, bottom - 2]]
          .some(([x, y]) => document.elementFromPoint(x, y) !== cell);
      });
      expect(covered, key).toBe(false);
    }
  },
);
