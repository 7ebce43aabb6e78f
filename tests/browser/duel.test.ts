import { expect, test } from "vitest";
import { violationsOn } from "./audit.ts";
import { browserSession, PHONE } from "./session.ts";

const session = browserSession();

const turnOn = ({ page }) => page.getAttribute("#turn", "data-value");

/** A hidden mine, and a hidden safe cell that is no blank. */
async function cellsOf(tab) {
  const { game: { field, covers } } = await session.stored.game(tab.id());
  const name = (cell) =>
    String.fromCharCode(65 + cell % 16) + (1 + (cell >> 4));
  const hidden = (is) =>
    name(covers.findIndex((cover, cell) => cover === "hidden" && is(cell)));
  return {
    mine: hidden((cell) => field.mined[cell]),
    number: hidden((cell) => !field.mined[cell] && field.numbers[cell] > 0),
  };
}

test("two friends duel live, and a finger aims the bomb before it drops it", async () => {
  const tabs = [await session.tab(PHONE), await session.tab(PHONE)];
  await tabs[0].page.goto("/matches?kind=duel");
  await tabs[0].page.fill("[name=name]", "Ada");
  await tabs[0].page.keyboard.press("Enter");
  await tabs[1].page.goto(await tabs[0].page.inputValue(".share input"));
  await tabs[1].page.fill("[name=name]", "Bo");
  await tabs[1].page.keyboard.press("Enter");
  await Promise.all(
    tabs.map(({ page }) => page.waitForSelector(".scripted #board")),
  );
  const [first, second] = await turnOn(tabs[0]) === "you"
    ? tabs
    : tabs.toReversed();

  const { mine, number } = await cellsOf(first);
  await first.page.tap(`#${mine}`);
  await first.page.tap(`#${number}`);
  await second.hears(
    expect.stringContaining(
      `Your move. Your opponent found the mine at ${mine}`,
    ),
  );
  expect(await second.page.title()).toMatch(/^Your move\./);
  expect(await first.page.title()).not.toContain("Your move");
  expect(await violationsOn(second.page)).toEqual([]);

  await second.page.tap("[name=tool][value=bomb]");
  await second.page.tap("#H8");
  await second.hears("Press H8 again to drop the bomb on this block.");
  expect(await second.state("H8")).toBe("hidden");
  await second.page.tap("#H8");
  await expect.poll(() => turnOn(first)).toBe("you");
  expect((await session.moves(first.id())).at(-1)).toBe("bomb H8");
});

test("two quick clicks on a slow link do not play into the turn after the computer's", async () => {
  const tab = await session.linkedTab({ lagMs: () => 150 });
  await tab.page.goto(
    (await tab.post("/matches", { kind: "duel", opponent: "easy" })).headers()
      .location,
  );
  await tab.page.waitForSelector(":focus");
  const { number, mine } = await cellsOf(tab);
  await tab.page.evaluate(
    (ids) => ids.forEach((id) => document.getElementById(id).click()),
    [number, mine],
  );
  await tab.hears(expect.stringContaining("meant for an earlier turn"));
  expect(await tab.page.getAttribute("#duellists .own", "data-found")).toBe(
    "0",
  );
});
