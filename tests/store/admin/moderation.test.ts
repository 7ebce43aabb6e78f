import { expect, test } from "vitest";
import { moderationFor } from "../../../store/admin/moderation-commands.ts";
import { evf } from "../../engine/formats/recordings.ts";
import { dump } from "../../faults/tapped-kv.ts";
import { upload } from "../../routes/replays/upload.ts";
import {
  causeOf,
  gamesOn,
  handle,
  idOf,
  lose,
  press,
  rows,
  start,
  text,
  win,
} from "../../routes/support.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";

const RUDE = "Rude Word";
const NO_MATCH =
  "There is no such row. `--name` needs the whole name, not a part of it.";

/** A rude player with rows in two tables and other games, a namesake, and a bystander. */
async function hall() {
  const world = await testApp();
  const played = async (player, name, end, fields = {}) => {
    const game = await start(world, player, { name, ...fields });
    await end(game, 9000);
    await game.enter(name);
    return game;
  };
  const [rude, arcade] = [world.player(), { mode: "arcade" }];
  const games = [
    await played(rude, RUDE, lose, arcade),
    await played(rude, RUDE, lose, arcade),
    await played(rude, RUDE, lose),
    await played(rude, RUDE, win),
  ];
  const namesake = await played(world.player(), "ＲＵＤＥ  word", win);
  await played(world.player(), "Ada", win);
  const onlooker = world.player();
  return {
    world,
    rude,
    games,
    namesake,
    operator: (...args) =>
      moderationFor(args)(patientDatabase(world.kv), world.clock.now),
    names: async (table) =>
      (await rows(onlooker, table)).map((row) => row.split(":")[0]),
    async pagesWithName(
      paths = games.flatMap(({ path }) => [path, `${path}/replay?move=999`]),
    ) {
      const pages = await Promise.all(paths.map((path) => onlooker.get(path)));
      return pages.filter((page) => page.text.includes(RUDE)).length;
    },
  };
}

test("a removed row's name leaves the pages of its player's games", async () => {
  const { operator, games, namesake, names, pagesWithName } = await hall();
  expect(await pagesWithName()).toBeGreaterThan(4);
  expect(new Set((await operator("remove", games[0].id)).split("\n"))).toEqual(
    new Set([
      `Removed "${RUDE}" from the table arcade.`,
      "Removed the name from 2 games.",
      `"${RUDE}" also stands in the table beginner, with game ${games[3].id}.`,
      `"ＲＵＤＥ  word" also stands in the table beginner, with game ${namesake.id}.`,
      "`remove --name` takes a name out of every table, game, match and club.",
    ]),
  );
  await operator("remove", games[3].id);
  expect([await names("arcade"), await pagesWithName()]).toEqual([[], 0]);
});

test("a name is removed however it is spelt, from every table, period and page", async () => {
  const { world, operator, names, pagesWithName } = await hall();
  await operator("remove", "--name", "rude word");
  expect([await names("arcade"), await names("beginner")]).toEqual([[], [
    "Ada",
  ]]);
  expect(await pagesWithName()).toBe(0);
  expect(JSON.stringify(await dump(world.kv)).normalize("NFKC")).not.toMatch(
    /rude/i,
  );
});

test("a player is removed by any of their games, and their namesake stays", async () => {
  const { operator, games, names, pagesWithName } = await hall();
  await operator(
    "remove",
    "--player",
    `https://mines.example${games[2].path}/replay`,
  );
  expect(await names("beginner")).toEqual(["ＲＵＤＥ  word", "Ada"]);
  expect([await names("arcade"), await pagesWithName()]).toEqual([[], 0]);
});

test("a barred player plays on, is told, and gets no row or name back until unbarred", async () => {
  const { world, rude, operator, games, names, pagesWithName } = await hall();
  await operator("bar", games[0].id);
  const round = await start(world, rude, { mode: "arcade", name: RUDE });
  expect(text((await lose(round)).find("#standing"))).toContain("barred");
  const game = await start(world, rude);
  expect((await win(game, 8000)).find("#naming")).toBeNull();
  const refused = await game.enter(RUDE);
  expect(causeOf(refused))
    .toEqual([
      409,
      "The site’s operator has barred you from the hall of fame.",
    ]);
  expect(await names("arcade")).toEqual([]);
  expect(await pagesWithName([round.path, `${round.path}/replay`, game.path]))
    .toBe(0);
  await operator("unbar", game.id);
  await game.enter("Sorry");
  expect((await names("beginner"))[0]).toBe("Sorry");
});

test("a cleared table is empty in every period, and its games do not come back", async () => {
  const { rude, operator, namesake, names } = await hall();
  expect((await operator("clear", "beginner")).split("\n")).toHaveLength(3);
  expect((await namesake.enter("Again")).status).toBe(409);
  for (const period of ["all", "week", "day"]) {
    expect(gamesOn(await rude.get(`/leaderboard?period=${period}`))).toEqual(
      [],
    );
  }
  expect(await names("arcade")).toEqual([RUDE]);
});

test("a dry run tells what would go, and writes nothing", async () => {
  const { world, operator, games: [{ id }] } = await hall();
  const before = await dump(world.kv);
  for (
    const args of [
      ["remove", id],
      ["remove", "--name", RUDE],
      ["remove", "--player", id],
      ["bar", id],
      ["clear", "arcade"],
    ]
  ) {
    expect(await operator(...args, "--dry-run"))
      .toContain(
        `Would remove "${RUDE}" from the table arcade. Its game is ${id}.`,
      );
  }
  expect(await dump(world.kv)).toEqual(before);
});

test.each([
  "remove",
  "remove --name",
  "remove a --name b",
  "clear arcade --dryrun",
  "clear --name arcade",
  "constructor x",
])("`%s` is no command", (line) => {
  expect(moderationFor(line.split(" "))).toBeUndefined();
});

test("a name that stands only in a race is reported as removed", async () => {
  const { world, operator } = await hall();
  await world.player().post("/races", { name: "Racer" });
  expect([
    await operator("remove", "--name", "Racer"),
    await operator("remove", "--name", "Racer"),
  ])
    .toEqual([
      "Removed the name from 1 player, and from any matches and clubs of theirs.",
      NO_MATCH,
    ]);
});

test("a removed name leaves a recording, which still plays", async () => {
  const world = await testApp();
  const owner = world.player();
  const { location } = await owner.post("/replays", upload(evf(4)));
  const remove = (name) =>
    moderationFor(["remove", "--name", name])(
      patientDatabase(world.kv),
      world.clock.now,
    );
  expect([await remove("Bo"), await remove("ADA")])
    .toEqual([NO_MATCH, "Removed the name from 1 game."]);
  expect(JSON.stringify(await dump(world.kv))).not.toContain("Ada");
  expect((await world.player().get(`${location}?move=99`)).value("duration"))
    .toBe(1500);
});

test("others see no name on a recording that a barred player brings", async () => {
  const { world, rude, operator, games } = await hall();
  await operator("bar", games[0].id);
  const { location } = await rude.post("/replays", upload(evf(4)));
  const title = async (player) => text((await player.get(location)).find("h1"));
  expect([await title(rude), await title(world.player())])
    .toEqual(["Replay · Ada", "Replay · EVF recording"]);
});

test.each(["--name", "--player", undefined])(
  "after `remove %s`, Next round on a page that was open does not bring the name back",
  async (flag) => {
    const { world, rude, operator, games, names } = await hall();
    const open = await games[1].page();
    const subject = flag === "--name" ? RUDE : games[0].id;
    await operator("remove", ...flag ? [flag] : [], subject);
    const round = handle(
      world,
      rude,
      idOf(await press(rude, open, "Next round")),
    );
    const ended = await lose(round);
    expect(text(ended.find("#naming"))).toContain("has removed your name");
    expect(await names("arcade")).toEqual([]);
    expect((await rude.get("/new?mode=arcade")).text).not.toContain(RUDE);
  },
);

test("a round whose name is removed while it runs can be entered under another", async () => {
  const { world, rude, operator, names } = await hall();
  const round = await start(world, rude, { mode: "arcade", name: RUDE });
  await round.move("E5");
  await operator("remove", "--name", RUDE);
  await lose(round);
  const page = await press(rude, await round.page(), "#naming button", {
    name: "Sorry",
  });
  expect(page.status).toBe(200);
  expect(await names("arcade")).toEqual(["Sorry"]);
});

test("a name form that was open with the removed name in it asks for another", async () => {
  const { world, rude, operator, names } = await hall();
  const game = await start(world, rude, { level: "ten" });
  await win(game, 8000);
  const open = await game.page();
  await operator("remove", "--name", RUDE);
  const refused = await press(rude, open, "#naming button");
  expect(refused.status).toBe(400);
  expect(text(refused.find("#mistake"))).toContain("has removed your name");
  expect(await names("ten")).toEqual([]);
});
