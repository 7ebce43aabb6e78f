import { expect, test } from "vitest";
import { clear, handle, idOf, press } from "../support.ts";
import { newRace } from "./racing.ts";

test("playing on from a race game that had a blast gives a classic practice game", async () => {
  const race = await newRace([], { level: "intermediate" });
  const [raced] = await race.run();
  const { mines } = await raced.cells();
  await raced.move(mines[0]);
  const position = (await raced.page()).all("#board [name=cell]")
    .map((cell) => cell.getAttribute("data-state"));
  await clear(raced);

  const replay = await raced.me.get(`${raced.path}/replay?move=2`);
  const page = await press(raced.me, replay, "#play-on button");
  expect(
    page.all("#board [name=cell]")
      .map((cell) => cell.getAttribute("data-state")),
  ).toEqual(position.map((state) => state === "exploded" ? "flag" : state));

  const game = handle(race.world, raced.me, idOf(page));
  expect((await game.move("hint")).find("[data-hint]")).not.toBeNull();
  expect((await game.move("pause")).gameStatus()).toBe("paused");
  await game.move(`resume; ${mines[1]}`);
  const ended = await game.page();
  expect({ status: ended.gameStatus(), otherMine: ended.state(mines[2]) })
    .toEqual({ status: "lost", otherMine: "mine" });
});
