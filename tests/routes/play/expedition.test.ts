import { describe, expect, test } from "vitest";
import { storedMoves } from "../../faults/playing.ts";
import {
  attribute,
  BOARD,
  CHINESE,
  clear,
  englishIn,
  gamesOn,
  HTMX,
  newGame,
  press,
  rows,
  text,
} from "../support.ts";

const EXPEDITION = { mode: "expedition", name: "Ada" };
const KIT = ["round", "score", "lives", "detectors", "clock", "mines-left"];
const kitOf = (page) =>
  Object.fromEntries(KIT.map((id) => [id, page.value(id)]));
const rewardsOn = (page) =>
  page.all("#rewards button").map((b) => b.getAttribute("value"));

/** A run whose first board took ten seconds, and waits for its reward. */
async function cleared(fields = {}, headers?) {
  const game = await newGame({ ...EXPEDITION, ...fields }, headers);
  await game.move("F6");
  game.clock.now += 10_000;
  return { ...game, reply: await clear(game) };
}

test("it begins with one detector, floods, and counts down from the first cell", async () => {
  const game = await newGame(EXPEDITION);
  game.clock.now += 60_000;
  expect(kitOf(await game.page()))
    .toEqual({
      round: 1,
      score: 0,
      lives: 1,
      detectors: 1,
      clock: 100_000,
      "mines-left": 15,
    });
  expect(await game.say("detect F6")).toBe("Open a cell first.");
  expect((await game.move("F6")).value("score")).toBeGreaterThanOrEqual(9);
  game.clock.now += 2500;
  const clock = (await game.poll(1)).find("#clock");
  expect([clock.getAttribute("data-value"), text(clock)]).toEqual([
    "97500",
    "98 s",
  ]);
});

describe("between boards", () => {
  test("the clock stops, the board is scored, and only a reward goes on", async () => {
    const game = await cleared();
    expect(game.reply.said()).toMatch(
      /Board 1 cleared\. No mines hit, so its points count 3 times\. 387 points\. 20 seconds added\. Pick a reward: Time, Suit, Detector, or Bonus\.$/,
    );
    game.clock.now += 86_400_000;
    expect(await game.say("A1")).toContain(
      "You’ve cleared this board. Pick a reward first",
    );
    expect(await game.say("status")).toBe(
      "Board 1. 387 points. 1 life. 1 detector. 110 seconds left. Pick a reward: Time, Suit, Detector, or Bonus.",
    );
    const page = await game.page();
    expect([page.value("clock"), attribute(page, "[autofocus]", "id")]).toEqual(
      [110_000, "rewards"],
    );
    expect((await game.me.get("/")).text).toContain(game.id);
  });

  test.each([
    ["time", { clock: 155_000, lives: 1, detectors: 1 }, 2],
    ["suit", { clock: 110_000, lives: 2, detectors: 1 }, 2],
    ["detector", { clock: 110_000, lives: 1, detectors: 3 }, 2],
    ["bonus", { clock: 110_000, lives: 1, detectors: 1 }, 4],
  ])(
    "the reward %s is had once, with a denser board",
    async (reward, kit, worth) => {
      const game = await cleared();
      const between = await game.page();
      const page = await press(game.me, between, `#reward-${reward}`);
      await press(game.me, between, `#reward-${reward}`);
      expect(await game.say(reward)).toBe(
        "That reward isn’t available right now.",
      );
      const open = page.picture().join("").replace(/\D/g, "").length;
      const found = page.all("[data-item=detector]").length;
      expect(kitOf(await game.page())).toEqual({
        ...kit,
        detectors: kit.detectors + found,
        round: 2,
        score: 387 + worth * open,
        "mines-left": 18,
      });
    },
  );

  test("items are capped, and without a clock there is no time to pick", async () => {
    const game = await cleared({ limit: "none" });
    for (const reward of ["detector", "suit", "suit", "bonus", "bonus"]) {
      await game.move(reward);
      const page = await clear(game);
      expect(page.value("lives")).toBeLessThanOrEqual(3);
      expect(page.value("detectors")).toBe(4);
    }
    expect(rewardsOn(await game.page())).toEqual(["bonus"]);
  });
});

test("a saved life is seen, heard and spoken, and costs the board its clean points", async () => {
  const game = await cleared();
  await game.me.post("/settings", { sound: "on" });
  await game.move("suit");
  const [mine] = (await game.cells()).mines;
  const reply = await game.move(mine);
  expect([reply.said(), reply.state(mine), reply.gameStatus()])
    .toEqual([
      `Mine at ${mine}. Lost a suit. 1 life left.`,
      "exploded",
      "playing",
    ]);
  expect(reply.headers.get("Game-Cues")).toBe(`${mine} lives suits face`);
  expect(reply.headers.get("Game-Sounds")).toBe("blast saved");
  expect((await clear(game)).value("score")).toBe(387 + 2 * 126);
});

test("a detector floods from the blanks that it finds, and its mines count for chords", async () => {
  const game = await newGame(EXPEDITION);
  await game.move("F6");
  const { mines } = await game.cells();
  await game.move(`detect ${mines[0]}`);
  let page = await game.move(`flag ${mines.slice(1).join(" ")}`);
  expect(page.state(mines[0])).toBe("detected");
  for (let i = 0; i < 20 && page.gameStatus() === "playing"; i++) {
    const open = page.all("[name=cell]").filter((c) =>
      /\d/.test(c.getAttribute("data-state"))
    );
    page = await game.move(`chord ${open.map(({ id }) => id).join(" ")}`);
  }
  expect(page.gameStatus()).toBe("between");
});

test.each([
  ["time", "expedition", {}, (game) => game.clock.now += 110_000],
  [
    "lives",
    "expedition-relaxed",
    { limit: "none" },
    async (game) => game.move((await game.cells()).mines[0]),
  ],
])(
  "a run that ends by %s is one game in its table, history and replay",
  async (_, table, fields, end) => {
    const game = await cleared(fields);
    const first = game.reply.picture();
    const second = await game.move("bonus");
    await end(game);
    const score = second.value("score").toLocaleString("en");
    expect(await rows(game.me, table)).toEqual([`Ada: ${score}`]);
    const history = await game.me.get("/history");
    expect([gamesOn(history), text(history.find("[data-game] td"))])
      .toEqual([[game.id], `Board 2 ${score} points`]);
    const taken = (await storedMoves(game.kv, game.id, game.clock.now)).indexOf(
      "bonus",
    );
    const step = (move) =>
      game.player().get(`${game.path}/replay?move=${move}`);
    expect([(await step(taken)).picture(), (await step(taken + 1)).picture()])
      .toEqual([first, second.picture()]);
    expect((await step(taken + 1)).all("#trail path")).toEqual([]);
    expect(kitOf(await step(taken + 1))).toEqual(kitOf(second));
    const changes = await game.me.get(
      `${game.path}/replay?move=${taken + 1}&seen=${taken}`,
      HTMX,
    );
    expect(changes.value("round")).toBe(2);
  },
);

test("what an expedition does not have is refused in words", async () => {
  const game = await cleared();
  await game.move("time");
  for (const verb of ["hint", "undo"]) {
    expect(await game.say(verb)).toBe(
      "You can’t do that in this kind of game.",
    );
  }
  await game.move("end");
  const replies = [
    await game.me.post("/games", { retry: game.id }),
    await game.me.post("/games", { ...EXPEDITION, board: BOARD.join("\n") }),
  ];
  expect(
    replies.map((
      reply,
    ) => [reply.status, reply.text.includes("makes its own boards")]),
  )
    .toEqual([[409, true], [400, true]]);
  expect(await (await newGame()).say("suit")).toBe(
    "You can’t do that in this kind of game.",
  );
});

test("it speaks Chinese, and takes its rewards in Chinese", async () => {
  const game = await cleared({ name: "小明" }, CHINESE);
  const pages = [
    game.reply,
    await game.move("防雷服"),
    await game.move("status; end"),
  ];
  expect(pages[1].value("round")).toBe(2);
  pages.push(
    await game.me.get("/stats"),
    await game.me.get(`${game.path}/replay?move=999`),
  );
  expect(pages.flatMap(englishIn)).toEqual([]);
});
