// A duel against the computer.
import { expect, test } from "vitest";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  CHINESE,
  englishIn,
  entriesOf,
  handle,
  idOf,
  press,
  text,
} from "../support.ts";
import { hiddenIn, turnOn } from "./duels.ts";

async function againstComputer(opponent, headers?) {
  const world = await testApp();
  const me = world.player(headers);
  const page = await me.submit("/matches", { kind: "duel", opponent });
  return handle(world, me, idOf(page));
}

test("it answers in the same post, and a second click does not play into the next turn", async () => {
  const game = await againstComputer("medium");
  const [seen, { numbers }] = [
    (await game.page()).seen(),
    await hiddenIn(game),
  ];
  const reply = await game.move(numbers[0], { seen });
  expect([turnOn(reply), reply.said()]).toEqual([
    "you",
    expect.stringContaining("The computer "),
  ]);
  expect(reply.all("#board .cover").length).toBeGreaterThan(0);
  const { mines } = await hiddenIn(game);
  expect((await game.move(mines[0], { seen })).said()).toMatch(
    /^That was meant for an earlier turn/,
  );
  const typed = await game.move(
    `${(await hiddenIn(game)).numbers[0]} ${mines.at(-1)}`,
  );
  expect(typed.said()).toContain("earlier turn");
});

test.each(["easy", "medium", "hard"])(
  "a duel with %s is played out, replayed and counted",
  async (level) => {
    const game = await againstComputer(level);
    let reply = await game.page();
    while (reply.gameStatus() === "playing") {
      const { blanks, numbers } = await hiddenIn(game);
      reply = await game.move([...blanks, ...numbers][0]);
    }
    expect(reply.gameStatus()).toBe("lost");
    const last = await game.me.get(`${game.path}/replay?move=999`);
    expect(last.picture()).toEqual(reply.picture());
    const frames = await game.me.get(`${game.path}/replay/frames?move=1`);
    const targets = frames.text.match(
      /(?<=<\w+ id=")[\w-]+(?="[^>]*hx-swap-oob)/g,
    );
    expect([...new Set(targets)].filter((id) => !last.find(`#${id}`)))
      .toEqual([]);
    const stats = await game.me.get("/stats");
    expect(stats.all(`[data-opponent=${level}] [data-figure]`).map(text))
      .toEqual(["0", "1"]);
    const next = await press(game.me, await game.page(), "Rematch");
    expect(
      (await game.me.get(attribute(next, "a[data-match]", "href"))).all(
        "[data-wins]",
      ).map(text),
    )
      .toEqual(["0", "1"]);
    await game.me.post("/erase", { confirm: "on" });
    expect(await entriesOf(game.kv)).toEqual([]);
  },
);

test("it is two presses from the front page, with no name", async () => {
  const me = (await testApp()).player();
  const link = attribute(
    await me.get("/"),
    "[aria-describedby=computer]",
    "href",
  );
  expect(turnOn(await press(me, await me.get(link), "[value=easy]"))).toBe(
    "you",
  );
});

test("nothing on its pages is left in English", async () => {
  const game = await againstComputer("hard", CHINESE);
  const pages = [await game.me.get("/matches/computer"), await game.page()];
  pages.push(
    await game.move((await hiddenIn(game)).blanks[0]),
    await game.move("认输"),
  );
  for (
    const path of [
      `${game.path}/replay?move=2`,
      `/matches/${game.id}`,
      "/stats",
      "/matches?kind=duel",
    ]
  ) {
    pages.push(await game.me.get(path));
  }
  for (const page of pages) page.find("#keys")?.remove();
  expect(pages.flatMap(englishIn)).toEqual([]);
});
