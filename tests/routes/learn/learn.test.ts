import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { LESSON_NAMES } from "../../../engine/rules/source.ts";
import { mergeLearning } from "../../../store/learn/learning.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import {
  attribute,
  CHINESE,
  englishIn,
  entriesOf,
  newGame,
  press,
  start,
  text,
} from "../support.ts";

const learningIn = async (kv) =>
  (await entriesOf(kv)).filter(({ key }) => key[0] === "learning");

/** Clears a lesson by what is said alone, as a blind player would. */
async function takeByEar({ plain }) {
  for (;;) {
    const [cell] = (await plain({ command: "hint" })).said().match(/[A-I]\d/);
    const page = await plain({ command: cell });
    if (page.gameStatus() !== "playing") return page;
  }
}

test("the first screen and Help lead to the lessons, and Help has pictures", async () => {
  const me = (await testApp()).player();
  expect((await me.get("/")).find(".places a[href='/learn']")).not.toBeNull();
  expect(attribute(await me.get("/help"), "[role=img]", "aria-label"))
    .toBe("Row 1: 1, mine, safe. Row 2: 1, 1, 1.");
});

test("every lesson can be taken in Chinese, by plain forms and by ear, and progress is kept", async () => {
  const world = await testApp();
  const me = world.player(CHINESE);
  const buttons = (await me.get("/learn")).all("[name=lesson]");
  expect(buttons.map((each) => each.getAttribute("value"))).toEqual(
    LESSON_NAMES,
  );
  expect(await entriesOf(world.kv)).toEqual([]);
  for (const [done, lesson] of LESSON_NAMES.entries()) {
    expect((await me.get("/learn")).value("progress")).toBe(done);
    const game = await start(world, me, { lesson });
    const first = await game.page();
    expect(attribute(first, "[autofocus]", "aria-describedby")).toBe("lesson");
    first.find("#keys").remove();
    const last = await takeByEar(game);
    expect(last.gameStatus()).toBe("won");
    expect(attribute(last, "#ending [name=lesson]", "value")).toBe(
      LESSON_NAMES[done + 1] ?? lesson,
    );
    expect(englishIn(first)).toEqual([]);
  }
  expect(englishIn(await me.get("/learn"))).toEqual([]);
});

test("a wrong click is stopped and explained, also when its post comes again", async () => {
  const { say, move, cells, page } = await newGame({ lesson: "number" });
  const before = await page();
  const { mines: [mine], safe } = await cells();
  const hidden = safe.find((cell) => before.state(cell) === "hidden");
  expect(await say(mine)).toMatch(
    new RegExp(`^Not ${mine}: it is a mine\\. The \\d at .* no other place`),
  );
  expect(await say(`f ${hidden}`)).toMatch(
    new RegExp(`^No flag on ${hidden}: it is safe\\. .`),
  );
  expect((await page()).picture()).toEqual(before.picture());
  const post = async () =>
    (await move(`${mine}; f ${mine}`, { key: "tab-1" })).said();
  expect(await post()).toMatch(/^Not .* Flagged/);
  expect(await post()).toMatch(/^Not .* Flagged/);
});

test.each([
  ["flag", /flag every mine first/],
  ["chord", /try a chord instead: click the number at/],
])("the lesson on %s asks for what it teaches", async (lesson, words) => {
  const game = await newGame({ lesson });
  const hinted = (await game.move("hint")).find("[data-hint]").id;
  const { mines } = await game.cells();
  await game.move(`u ${hinted}`);
  expect(await game.say(hinted)).toMatch(words);
  const numbers = (await game.page()).all("[name=cell]").map(({ id }) => id)
    .join(" ");
  await game.move(`f ${mines.join(" ")}`);
  for (let i = 0; i < 3; i++) await game.move(`c ${numbers}`);
  expect((await game.page()).gameStatus()).toBe("won");
});

test("the lesson on guessing takes only the lowest risk", async () => {
  const { move, say } = await newGame({ lesson: "guess" });
  const cells = (await move("odds")).all("[data-odds]")
    .map((cell) => [Number(cell.getAttribute("data-odds")), cell.id])
    .filter(([risk]) => risk < 1).sort(([a], [b]) => a - b);
  expect(await say(cells.at(-1)[1])).toMatch(
    /risk, and another cell has only \d+%/,
  );
  expect(await say(cells[0][1])).toMatch(/^[A-I]\d: /);
});

test("the face deals another position, and a lesson's replay begins from its own", async () => {
  const game = await newGame({ lesson: "one-two" });
  const first = await game.page();
  const next = await press(game.me, first, "#face");
  expect(text(next.find("h1"))).toBe("The 1-2 pattern");
  expect(next.picture()).not.toEqual(first.picture());
  await takeByEar(game);
  expect((await game.me.get(`${game.path}/replay?move=0`)).picture()).toEqual(
    first.picture(),
  );
  expect((await game.me.post("/games", { lesson: "luck" })).status).toBe(400);
});

test("progress is merged once, expires after 400 days, and is erased", async () => {
  const world = await testApp();
  const [me, other] = [world.player(), world.player()];
  const players = [];
  for (const each of [me, other]) {
    const game = await start(world, each, { lesson: "number" });
    await takeByEar(game);
    players.push((await world.stored.game(game.id)).player);
  }
  for (let i = 0; i < 2; i++) {
    await patientDatabase(world.kv).transact(
      world.clock.now,
      (tx) => mergeLearning(tx, players[1], players[0]),
    );
  }
  expect(attribute(await me.get("/learn"), "#number", "data-cleared")).toBe(
    "2",
  );
  const [{ value }] = await learningIn(world.kv);
  expect(value.expiresAt).toBe(world.clock.now + 400 * DAY_MS);
  await me.post("/erase", { confirm: "on" });
  expect(await learningIn(world.kv)).toEqual([]);
});

test("a position counts once, however often its win is undone", async () => {
  const world = await testApp();
  const me = world.player();
  const game = await start(world, me, { lesson: "number" });
  const heading = async () => text((await me.get("/learn")).find("#number h2"));
  await takeByEar(game);
  await game.move("undo");
  expect(await heading()).toBe("1. What a number means");
  await takeByEar(game);
  expect(await heading()).toContain("Done × 1");
  await game.move(`undo; ${(await game.cells()).safe.join(" ")}`);
  expect((await game.page()).gameStatus()).toBe("won");
  expect(await heading()).toContain("Done × 1");
});

test("a correction in the 1-1 lesson names no later pattern", async () => {
  const world = await testApp();
  const me = world.player();
  const said = [];
  for (let i = 0; i < 25; i++) {
    const game = await start(world, me, { lesson: "one-one" });
    for (const mine of (await game.cells()).mines) {
      said.push(await game.say(mine));
    }
  }
  expect(said.filter((words) => /it is a mine/.test(words))).not.toEqual([]);
  expect(said.filter((words) => /1-2|[Rr]educe/.test(words))).toEqual([]);
});
