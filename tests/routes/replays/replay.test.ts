import { expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  HTMX,
  ITEMS,
  newGame,
  swapInto,
  text,
  visibleParts,
} from "../support.ts";

async function ended(fields, commands) {
  const game = await newGame(fields);
  for (const command of commands) {
    await game.move(command);
    game.clock.now += 1500;
  }
  game.clock.now += 70_000;
  const watcher = game.player();
  const at = (query, headers) =>
    watcher.get(`${game.path}/replay?${query}`, headers);
  return { watcher, at };
}

test("anyone steps through by links, and each step is spoken", async () => {
  const { watcher, at } = await ended({ board: BOARD }, ["A1", "f D1", "B3"]);
  const steps = [await at("")];
  while (steps.length < 5) {
    steps.push(await watcher.get(attribute(steps.at(-1), "#next", "href")));
  }
  expect(steps.map((step) => [step.picture()[0], step.value("clock")])).toEqual(
    [
      [".....", 0],
      ["001..", 0],
      ["001F.", 1500],
      ["001F.", 3000],
      ["001F.", 3000],
    ],
  );
  expect([steps[2].said(), steps[3].said()]).toEqual([
    "Move 2 of 3. Flagged D1. 2 mines left.",
    "Move 3 of 3. Mine at B3. Game over. C3 was provably safe.",
  ]);
  expect(attribute(steps[2], "#scrub", "data-times")).toBe("0,0,1500,3000");
  expect(steps[2].find("[autofocus]").id).toBe("next");
});

test("each guess is listed with its risk, and whether a safe cell existed", async () => {
  const board = "5x4:0,0,u10101";
  const { at } = await ended({ board }, ["A1", "D2; end"]);
  expect((await at("")).all("[data-guess]").map(text))
    .toEqual(["Move 2 D2 was a guess, with a 50% risk. C3 was provably safe."]);
  const forced = await ended({ board: "3x2:2,0,u80" }, ["C1", "A2"]);
  expect((await forced.at("move=2")).said())
    .toContain(
      "A2 was a guess, with a 50% risk. A guess was needed, and none was safer.",
    );
});

test("a round replays with its items, and ends when its time does", async () => {
  const { at } = await ended({ ...ARCADE, board: ITEMS }, ["A1", "D2"]);
  const steps = await Promise.all([1, 2, 3].map((n) => at(`move=${n}`)));
  expect(steps.map((step) => [step.value("lives"), step.gameStatus()]))
    .toEqual([[2, "playing"], [1, "playing"], [1, "lost"]]);
  expect(steps[2].said()).toBe("Move 3 of 3. Time ran out. 1 point.");
  expect(steps[2].find("#guesses")).toBeNull();
});

test("a game of many posts replays to its end", async () => {
  const posts = Array(4).fill("f E1; u E1; ".repeat(100));
  const { at } = await ended({ board: BOARD }, [...posts, "A1; end"]);
  expect((await at("move=799")).state("E1")).toBe("flag");
  expect((await at("move=9999")).said()).toMatch(/^Move 802 of 802\./);
});

test.each([
  ["classic", { board: BOARD }, ["A1", "hint", "pause", "resume", "B3"]],
  ["arcade", { ...ARCADE, board: "5x4:0,0,u10201" }, [
    "C1",
    "A1",
    "f D1",
    "B1",
  ]],
])("scrubbing from any step to any other shows that step: %s", async (
  _,
  fields,
  commands,
) => {
  const { at } = await ended(fields, commands);
  for (let move = 0; move <= 5; move++) {
    const wanted = visibleParts(await at(`move=${move}`));
    for (let seen = 0; seen <= 5; seen++) {
      const page = await at(`move=${seen}`);
      swapInto(page, await at(`move=${move}&seen=${seen}`, HTMX));
      expect(visibleParts(page), `${seen} to ${move}`).toEqual(wanted);
    }
  }
});

test("the move is marked, with a trail, and the step has its own link", async () => {
  const { at } = await ended({ board: BOARD }, ["A1", "f D1", "C3", "end"]);
  const page = await at("move=3");
  expect(page.all("#board [data-cue]").map(({ id }) => id)).toEqual(["C3"]);
  expect(page.all("#trail path").map((path) => path.getAttribute("d")))
    .toEqual(["M2 2L3 0", "M3 0L0 0"]);
  expect(attribute(page, "#step-link", "value"))
    .toMatch(/^http:\/\/game\.test\/games\/\w+\/replay\?move=3$/);
  expect(text(page.find("#pace"))).toBe("3BV 2 / 12 3BV/s 0.67");
});

test("the odds can be had at any step, and stay on while stepping", async () => {
  const { at, watcher } = await ended({ board: "3x2:2,0,u80" }, [
    "f A1",
    "C1",
    "A2",
  ]);
  const follow = (page, id) => watcher.get(attribute(page, id, "href"));
  const page = await follow(await follow(await at("move=1"), "#odds"), "#next");
  expect(attribute(page, "#A2", "data-odds")).toBe("0.5000");
  expect(page.said()).toContain("Odds shown.");
  expect((await follow(page, "#odds")).find("[data-odds]")).toBeNull();
});

test("the review's entries lead to their steps", async () => {
  const { at, watcher } = await ended({ board: BOARD }, [
    "A1",
    "f E1",
    "A1",
    "end",
  ]);
  const page = await at("");
  const heard = (list) =>
    watcher.get(attribute(page, `#${list} a`, "href")).then((step) =>
      step.said()
    );
  expect(await heard("wrong-flags")).toMatch(/^Move 2 of 4\. Flagged E1\./);
  expect(await heard("wasted")).toBe("Move 3 of 4. A1 is already open.");
  expect(text(page.find("#hesitations li"))).toBe(
    "Move 2 A wait of 1.5 s came before the click on E1.",
  );
});

test("a board that is still secret has no frames for others, and no link", async () => {
  const world = await testApp();
  const me = world.player();
  const path = (await me.post("/daily")).location;
  await me.move(path.split("/")[2], "end");
  expect((await me.get(`${path}/replay`)).find("#step-link")).toBeNull();
  const statuses = [me, world.player()].map(async (player) =>
    (await player.get(`${path}/replay/frames`)).status
  );
  expect(await Promise.all(statuses)).toEqual([200, 404]);
});

test("a reply of frames stops early when they are whole boards", async () => {
  const { move, me, path } = await newGame({ level: "expert" });
  await move("E5;" + "pause; resume;".repeat(80) + "end");
  const frames = await me.get(`${path}/replay/frames`);
  expect(frames.text.split("<template").length - 1).toBeLessThan(150);
  expect(frames.text.length).toBeLessThan(1_300_000);
});

test("a loss that was undone is a step like any other, and the 3BV goes back", async () => {
  const { at } = await ended({ board: "5x4:0,0,u10101" }, [
    "A1",
    "nudge",
    "C3",
    "undo",
    "B3",
    "undo",
    "end",
  ]);
  const steps = await Promise.all([2, 3, 4, 5, 6].map((n) => at(`move=${n}`)));
  expect(steps.map((step) => [step.gameStatus(), step.value("solved")]))
    .toEqual([
      ["playing", 1],
      ["playing", 2],
      ["playing", 1],
      ["lost", 1],
      ["playing", 1],
    ]);
  expect(steps[0].said()).toBe("Move 2 of 7. Asked for a nudge.");
  expect(steps[3].said()).toMatch(/Game over\. .*C3 was provably safe\.$/);
});

test("a game that was played on since has no more frames for the old page", async () => {
  const { move, me, path } = await newGame({ board: BOARD });
  await move("A1 B3");
  const frames = attribute(
    await me.get(`${path}/replay`),
    "#scrub",
    "data-frames",
  );
  await move("undo; C3; end");
  expect((await me.get(frames)).status).toBe(404);
  expect((await me.get(`${path}/replay?move=9`)).said()).toMatch(
    /^Move 5 of 5/,
  );
});
