import { expect, test } from "vitest";
import {
  allCells,
  cellName,
  columnNamed,
  columnOf,
  neighbours,
  rowOf,
} from "../../engine/board/grid.ts";
import { writeText } from "../../engine/formats/text.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import { dealNoGuess } from "../../engine/solver/no-guess.ts";
import { seeded } from "../support/random.ts";
import { finish } from "../support/work.ts";
import { browserSession } from "./session.ts";

const session = browserSession();
const SIZE = { width: 30, height: 16 };
const START = 3 * SIZE.width + 3;

/** A player who sees nothing: keys go in, and the live region and the focused cell's name come out. */
function listener(tab) {
  const { page } = tab;
  const known = allCells(SIZE).map(() => "hidden");
  const cellNamed = (name) =>
    (Number(name.match(/\d+/)[0]) - 1) * SIZE.width +
    columnNamed(name.match(/\D+/)[0]);
  let at = 0;

  async function press(key) {
    const unspoken = await page.locator("#said span").allTextContents();
    await page.keyboard.press(key);
    await tab.drained();
    // A sentence that waits for the board to settle is joined by the next.
    return (await tab.said()).replace(`${unspoken[0]} `, "");
  }

  async function goTo(cell) {
    const [across, down] = [columnOf, rowOf].map((of) =>
      of(SIZE, cell) - of(SIZE, at)
    );
    await tab.keys(
      ...Array(Math.abs(across)).fill(across < 0 ? "ArrowLeft" : "ArrowRight"),
      ...Array(Math.abs(down)).fill(down < 0 ? "ArrowUp" : "ArrowDown"),
    );
    at = cell;
  }

  /** Hears the row of the focus, and those next to it that a flood has reached. */
  async function readRows(row, read = new Set()) {
    if (row < 0 || row >= SIZE.height || read.has(row)) return;
    read.add(row);
    await goTo(row * SIZE.width + columnOf(SIZE, at));
    let isNews = false;
    for (
      const [, from, to = from, state] of (await press("r")).matchAll(
        /([A-Z]+)(?: to ([A-Z]+))? (\w+)[,.]/g,
      )
    ) {
      for (
        let column = columnNamed(from);
        column <= columnNamed(to);
        column++
      ) {
        const cell = row * SIZE.width + column;
        if (known[cell] !== "hidden" || state === "hidden") continue;
        known[cell] = state === "blank" ? 0 : Number(state);
        isNews = true;
      }
    }
    if (!isNews) return;
    await readRows(row - 1, read);
    await readRows(row + 1, read);
  }

  return {
    known,
    at: () => at,
    async open(cell) {
      await goTo(cell);
      const name = await page.evaluate("document.activeElement.ariaLabel");
      expect(name).toMatch(new RegExp(`^${cellName(SIZE, cell)}, hidden`));
      const heard = await press("Enter");
      if (/You won|Game over/.test(heard)) return heard;
      if (heard.includes("Opened")) await readRows(rowOf(SIZE, cell));
      else {known[cell] = Number(
          heard.match(/: (\w+)\./)[1].replace("blank", 0),
        );}
    },
    async hinted() {
      return cellNamed((await press("h")).match(/^(\w+) is safe/)[1]);
    },
  };
}

/** The cells that one number at a time shows to be safe. Mines are only remembered. */
function safeCells(known) {
  const safe = new Set();
  for (let learning = true; learning;) {
    learning = false;
    known.forEach((number, cell) => {
      if (typeof number !== "number") return;
      const around = neighbours(SIZE, cell);
      const hidden = around.filter((each) => known[each] === "hidden");
      const owed = number -
        around.filter((each) => known[each] === "mine").length;
      for (const each of hidden) {
        if (owed === 0) safe.add(each);
        if (owed === hidden.length) [known[each], learning] = ["mine", true];
      }
    });
  }
  return [...safe];
}

test("an Expert board is cleared by keys alone, from cell names and the live region", async () => {
  const tab = await session.tab();
  const mines = finish(dealNoGuess(SIZE, 99, START, seeded(4), postBudget()));
  await tab.start({
    board: [writeText({ ...SIZE, mines, suits: [], detectors: [] })],
  });
  await expect.poll(tab.focused).toBe("A1");
  const player = listener(tab);
  const steps = (cell) =>
    Math.abs(columnOf(SIZE, cell) - columnOf(SIZE, player.at())) +
    Math.abs(rowOf(SIZE, cell) - rowOf(SIZE, player.at()));

  let ending = await player.open(START);
  while (!ending) {
    const [nearest] = safeCells(player.known).sort((a, b) =>
      steps(a) - steps(b)
    );
    ending = await player.open(nearest ?? await player.hinted());
  }
  expect(ending).toMatch(/You won in [\d.,]+ seconds\.$/);
});
