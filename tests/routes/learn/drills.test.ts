import { expect, test } from "vitest";
import { handle, idOf, newGame } from "../support.ts";

// Two walls: the left one is lost at B3, and the right one has safe cells too.
const board = [
  "...*........*...",
  "................",
  ".*............*.",
  "....*......*....",
];

async function newDrill() {
  const lost = await newGame({ board });
  await lost.move("A1 P1 B3");
  const page = await lost.me.submit("/games", { drill: lost.id });
  return { ...handle(lost.world, lost.me, idOf(page)), first: page };
}

test("a drill marks where the game was lost, and is solved only there", async () => {
  const { first, say } = await newDrill();
  expect(first.find("[data-ring=lostHere]").id).toBe("B3");
  expect(first.said()).toContain("You hit a mine at B3.");
  expect(await say("N3")).toContain("this drill is about B3");
  expect(await say("C3")).toContain("Drill solved.");
});

test("a drill has a hint about that place", async () => {
  const { move, say } = await newDrill();
  const hinted = (await move("hint")).find("[data-hint]").id;
  expect(hinted).toMatch(/^[A-D]/);
  expect(await say(hinted)).toContain("Drill solved.");
});
