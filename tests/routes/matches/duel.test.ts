// A duel against a friend.
import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { testApp } from "../../support/app.ts";
import { attribute, entriesOf, handle, idOf, press, text } from "../support.ts";
import { hiddenIn, scoresOn, turnOn } from "./duels.ts";

/** Ada's duel with Bo. `first` begins. */
async function newDuel() {
  const world = await testApp();
  const [ada, bo] = [world.player(), world.player()];
  const { location: path } = await ada.post("/matches", {
    kind: "duel",
    name: "Ada",
    opponent: "friend",
  });
  const id = idOf(await bo.submit(`${path}/join`, { name: "Bo" }));
  const games = [ada, bo].map((player) => handle(world, player, id));
  const [first, second] = turnOn(await games[0].page()) === "you"
    ? games
    : games.toReversed();
  return {
    ...world,
    world,
    path,
    id,
    games,
    first,
    second,
    ...await hiddenIn(first),
  };
}

test("it waits for the friend, can be cancelled until then, and takes no third", async () => {
  const { player, kv } = await testApp();
  const ada = player();
  const lobby = await ada.submit("/matches", { kind: "duel", name: "Ada" });
  expect(text(lobby.find("#state"))).toMatch(/^Send the link/);
  await press(ada, lobby, "Cancel the duel");
  expect((await entriesOf(kv)).map(({ key }) => key[0])).toEqual(["player"]);
  const duel = await newDuel();
  expect(
    (await duel.player().post(`${duel.path}/join`, { name: "Cy" })).status,
  ).toBe(409);
  expect((await duel.first.me.post(`${duel.path}/leave`)).status).toBe(409);
});

test("a mine is yours and you go again, and a safe cell passes the turn", async () => {
  const { first, second, mines, numbers } = await newDuel();
  const hit = await first.move(mines[0]);
  expect(hit.said()).toBe(
    `Mine at ${
      mines[0]
    }. That scores a point. Your move. You have 1, and they have 0.`,
  );
  expect(hit.state(mines[0])).toBe("found");
  expect(turnOn(await first.move(numbers[0]))).toBe("them");
  const page = await second.page();
  expect(turnOn(page)).toBe("you");
  expect(text(page.find("title"))).toMatch(/^Your move\./);
  expect(page.said()).toBe(
    `Your move. Your opponent found the mine at ${mines[0]}, and opened ${
      numbers[0]
    }, which shows ${page.state(numbers[0])}. You have 0, and they have 1.`,
  );
  expect(page.all("#board .lately").map((mark) => mark.parentNode.id).sort())
    .toEqual([mines[0], numbers[0]].sort());
  expect(attribute(page, `#${mines[0]}`, "aria-label")).toMatch(
    /, mine, found by (Ada|Bo), new$/,
  );
  expect((await second.move(numbers[1])).all("#board .lately")).toEqual([]);
});

test("a move out of turn is refused, and is not played when it comes again", async () => {
  const { first, second, mines, numbers } = await newDuel();
  const early = () => second.move(mines[0], { key: "tab-1" });
  expect((await early()).said()).toBe("It’s not your move yet.");
  await first.move(numbers[0]);
  expect(scoresOn(await early())).toEqual([0, 0]);
});

test.each(["flag A1", "chord A1", "hint", "undo", "pause"])(
  "%s is refused in words",
  async (command) => {
    const { first } = await newDuel();
    expect(await first.say(command)).toMatch(/^A duel has no flags/);
  },
);

test("the bomb serves once, only from behind, and passes the turn", async () => {
  const { first, second, mines, numbers } = await newDuel();
  expect(await first.say("bomb H8")).toMatch(/only .* while you’re behind/);
  const outside = mines.filter((cell) => !/^[F-J]([6-9]|10)$/.test(cell));
  await first.move(`${outside.slice(0, 20).join(" ")} ${numbers[0]}`);
  const reply = await second.move("bomb H8");
  const block = reply.picture().slice(5, 10).map((row) => row.slice(5, 10))
    .join("");
  expect(block).not.toContain(".");
  expect(scoresOn(reply).sort((a, b) => a - b)).toEqual([
    51 - outside.length,
    20,
  ]);
  expect(turnOn(reply)).toBe("them");
  expect((await first.page()).said()).toContain("dropped a bomb on H8");
  await first.move((await hiddenIn(first)).numbers[0]);
  expect(await second.say("bomb C3")).toBe("You have used your bomb.");
});

test("without script the first click with the bomb only aims it", async () => {
  const { first, second, mines, numbers } = await newDuel();
  await first.move(`${mines[0]} ${numbers[0]}`);
  const aimed = await second.plain({
    cell: "H8",
    tool: "bomb",
    aimed: "none",
  });
  expect([turnOn(aimed), text(aimed.find("#aim"))]).toEqual([
    "you",
    "Press H8 again to drop the bomb on this block.",
  ]);
  const dropped = await second.plain({
    cell: "H8",
    tool: "bomb",
    aimed: attribute(aimed, "[name=aimed]", "value"),
  });
  expect(turnOn(dropped)).toBe("them");
});

test("the 26th mine wins, for each as they see it, and the rematch alternates and keeps the score", async () => {
  const { first, second, mines, path, world } = await newDuel();
  expect((await first.move(mines.slice(0, 25).join(" "))).gameStatus()).toBe(
    "playing",
  );
  expect((await first.move(mines[25])).gameStatus()).toBe("won");
  expect((await second.page()).gameStatus()).toBe("lost");
  const results = [];
  for (const { me } of [first, second]) {
    results.push(
      attribute(await me.get("/history"), "[data-game]", "data-result"),
    );
  }
  expect(results).toEqual(["won", "lost"]);

  const { location: lobby } = await first.me.post(`${path}/rematch`);
  const next = handle(
    world,
    second.me,
    (await second.me.get(path)).location.split("/").at(-1),
  );
  expect(turnOn(await next.page())).toBe("you");
  expect(text((await next.page()).find("#turn"))).toBe("Rematch! Your move.");
  expect((await first.me.get(lobby)).all("[data-wins]").map(text)).toEqual([
    "1",
    "0",
  ]);
});

test("clearing every safe cell ends nothing", async () => {
  const { first, second } = await newDuel();
  for (let turn = 0;; turn++) {
    const { blanks, numbers } = await hiddenIn(first);
    const [cell] = [...blanks, ...numbers];
    if (!cell) break;
    await [first, second][turn % 2].move(cell);
  }
  const page = await first.page();
  expect([page.gameStatus(), page.all("[data-state=hidden]").length]).toEqual(
    ["playing", 51],
  );
});

test("either may resign, in turn or not", async () => {
  const { first, second } = await newDuel();
  expect((await second.move("resign")).gameStatus()).toBe("lost");
  expect((await first.page()).said()).toMatch(
    /^Your opponent resigned, so you won\.$/,
  );
});

test("a win is not called a cleared board", async () => {
  const { first, second } = await newDuel();
  const seen = (await first.page()).seen();
  await second.move("resign");
  const update = await first.poll(seen);
  expect(text(update.find("#outcome"))).toBe("Victory");
});

test("the front page says whose move it is, and after three days the other may claim the win", async () => {
  const { first, second, clock, id } = await newDuel();
  const front = await first.me.get("/");
  expect(text(front.find("title"))).toMatch(/^Your move/);
  expect(text(front.find(`#today [href="/games/${id}"] strong`))).toBe(
    "Your move.",
  );
  expect((await second.me.get("/")).find(`[href="/games/${id}"]`)).toBeNull();
  clock.now += 3 * DAY_MS - 1;
  expect(await second.say("claim")).toMatch(/^You can claim the win once/);
  clock.now += 1;
  expect(await first.say("claim")).toMatch(/^You can claim the win once/);
  expect((await press(second.me, await second.page(), "#claim")).gameStatus())
    .toBe("won");
  expect((await first.page()).said()).toMatch(
    /^You lost, as you made no move for 3 days/,
  );
});

test("the review names an opening that was given away, and a certain mine that was passed over", async () => {
  const { first, second, blanks } = await newDuel();
  await first.move(blanks[0]);
  await second.move((await hiddenIn(first)).numbers.at(-1));
  await first.move("end");
  const replay = await first.me.get(`${first.path}/replay`);
  const moves = (list) =>
    replay.all(`#${list} [data-move]`).map((link) =>
      link.getAttribute("data-move")
    );
  expect([moves("gave-opening"), moves("passed-over")]).toEqual([["1"], [
    "2",
  ]]);
  const [mine] = text(replay.find("#passed-over li")).match(
    /[A-P]\d+(?=, which)/,
  );
  expect((await first.cells()).mines).toContain(mine);
});

test("after the end, nothing speaks of a bomb, the scores follow two buttons, and a rematch asks for no link", async () => {
  const { first, second } = await newDuel();
  await first.move("end");
  expect((await second.move("status")).said()).not.toContain("bomb");
  const ended = await second.page();
  expect(ended.all("#ending > .actions > *").map(text)).toEqual([
    "Rematch",
    "Replay",
  ]);
  const lobby = await press(second.me, ended, "#ending .primary");
  expect(text(lobby.find("#state"))).toBe(
    "The rematch starts when your opponent joins.",
  );
});
