import { describe, expect, test } from "vitest";
import { hashOf } from "../../routes/http/caller.ts";
import { evf } from "../engine/formats/recordings.ts";
import { codeOf, join } from "../routes/accounts/pairing.ts";
import { upload } from "../routes/replays/upload.ts";
import { ARCADE, counts, entered, start } from "../routes/support.ts";
import { testApp } from "../support/app.ts";
import { kvWithFile } from "../support/kv-file.ts";
import { visiting } from "./playing.ts";
import { dieAfterNextCommit, dump, memoryKv, tapped } from "./tapped-kv.ts";

/** Gives a new player a record of every kind. */
async function withEverything(world, name) {
  const me = world.player();
  const best = await entered(world, me, name, 9000);
  const paused = await start(world, me, { ...ARCADE, name });
  await paused.move(`E5; flag${" A1".repeat(150)}; pause`);
  await (await start(world, me, { ...ARCADE, name })).move("E5");
  const lesson = await start(world, me, { board: ["*...", "....", "*.*."] });
  await lesson.move("D1; A1");
  await me.post("/replays", upload(evf(4)));
  await me.post("/races", { name, start: "anytime" });
  const race = (await me.post("/races", { name })).location;
  await me.post(`${race}/start`);
  world.clock.now += 5000;
  await me.get(race);
  await (await start(world, me)).move("E5");
  await codeOf(me, "recovery");
  await join(world.player(), await codeOf(me));
  return { me, replay: `${best.path}/replay` };
}

let sample;

/** Ada and Bo in a database of their own. `bos` are the keys of Bo's records. */
async function twoPlayers() {
  if (!sample) {
    const world = await testApp();
    const ada = await withEverything(world, "Ada");
    const code = await codeOf(ada.me);
    const adas = (await dump(world.kv)).map(({ key }) => key.join());
    const bo = await withEverything(world, "Bo");
    const entries = await dump(world.kv);
    const bos = entries.map(({ key }) => key).filter((key) =>
      !adas.includes(key.join())
    );
    sample = { ada, bo, code, entries, bos, now: world.clock.now };
  }
  const [kv, taps] = [await memoryKv(), {}];
  const copy = kv.atomic();
  for (const { key, value } of sample.entries) copy.set(key, value);
  await copy.commit();
  const clock = { now: sample.now };
  const world = await testApp({ kv, clock, through: tapped(kv, taps) });
  const [ada, bo] = [sample.ada, sample.bo].map(({ me }) =>
    visiting(world, me)
  );
  const isBos = (key) => sample.bos.some((each) => each.join() === key.join());
  return {
    ...{
      world,
      kv,
      taps,
      ada,
      bo,
      code: sample.code,
      replay: sample.bo.replay,
    },
    async damage(kind, whose = "Bo") {
      const found = (await dump(kv, [kind])).filter(({ key }) =>
        isBos(key) === (whose === "Bo")
      );
      expect(found.length).toBeGreaterThan(0);
      for (const { key, value } of found) {
        await kv.set(key, { ...value, data: "?" });
      }
    },
    /** The kinds of Bo's records that are left. */
    bosLeft: async () => [
      ...new Set(
        (await dump(kv)).filter(({ key }) => isBos(key)).map(({ key }) =>
          key[0]
        ),
      ),
    ],
  };
}

const PAGES = [
  "/",
  "/stats",
  "/history",
  "/devices",
  "/learn",
  "/replays",
  "/leaderboard",
  "/settings",
];

/** For each kind of record, the pages that need it. */
const NEEDED_BY = {
  game: [],
  moves: [],
  owned: [],
  paused: [],
  history: [],
  due: [],
  player: ["/", "/stats", "/history", "/devices"],
  stats: ["/stats"],
  row: ["/leaderboard"],
  ranking: [],
  best: ["/leaderboard"],
  account: ["/devices"],
  browser: ["/", "/stats", "/history", "/devices", "/learn", "/replays"],
  code: [],
  learning: ["/learn"],
  recording: [],
  recordings: [],
  race: [],
  progress: [],
  raced: [],
};

/** What cannot be found without a damaged record. It names no player, and expires. */
const ORPHANS = { game: ["due"], race: ["progress", "race"] };

async function failingPages(player) {
  const failing = [];
  for (const path of PAGES) {
    const { status, text } = await player.get(path);
    if (status === 200) continue;
    expect([path, status, text.includes("is damaged")]).toEqual([
      path,
      409,
      true,
    ]);
    failing.push(path);
  }
  return failing;
}

const erase = async (player) =>
  expect((await player.post("/erase", { confirm: "on" })).status).toBe(303);
const kindsIn = async (
  kv,
) => [...new Set((await dump(kv)).map(({ key }) => key[0]))];

test("the sample has every kind of record that is listed here, and no other", async () => {
  const { bosLeft } = await twoPlayers();
  expect(await bosLeft()).toEqual(Object.keys(NEEDED_BY).sort());
});

describe.each(Object.keys(NEEDED_BY))("a damaged %s record", (kind) => {
  test("fails only the pages that need it, and can be erased", async () => {
    const { bo, damage, bosLeft } = await twoPlayers();
    await damage(kind);
    expect(await failingPages(bo)).toEqual(NEEDED_BY[kind]);
    if (!["player", "browser"].includes(kind)) {
      const id = await bo.start({ level: "expert" });
      expect((await bo.move(id, "E5")).status).toBe(200);
    }
    await erase(bo);
    expect(await bosLeft()).toEqual(ORPHANS[kind] ?? []);
  });

  test.each(["Bo", "Ada"])(
    "of %s spreads no further in a merge",
    async (whose) => {
      const { kv, ada, bo, code, damage } = await twoPlayers();
      await damage(kind, whose);
      const { status } = await join(bo, code);
      const isJoined = (await dump(kv, ["player"])).length === 1;
      expect(status).toBe(isJoined ? 303 : 409);
      if (isJoined) {
        expect(await failingPages(ada)).toEqual(
          kind === "row" && whose === "Ada" ? await failingPages(bo) : [],
        );
      } else {
        // A join needs these, and is refused before it takes effect.
        expect(["player", "account", "browser", "code"]).toContain(kind);
        await erase(bo);
      }
      await erase(ada);
      expect(await kindsIn(kv)).toEqual(ORPHANS[kind] ?? []);
    },
  );
});

test.each(["account", "player", "best", "row", "stats"])(
  "a damaged %s record blocks no replay",
  async (kind) => {
    const { ada, bo, replay, damage } = await twoPlayers();
    await damage(kind);
    for (const watcher of [ada, bo]) {
      for (const path of [replay, replay.replace("/replay", "")]) {
        expect((await watcher.get(path)).status).toBe(200);
      }
    }
  },
);

test("a merge with a damaged learning record keeps both players' results", async () => {
  const { ada, bo, code, damage } = await twoPlayers();
  await damage("learning");
  await join(bo, code);
  expect(await counts(ada)).toMatchObject({ wins: 2 });
});

test("a player who is damaged while a merge is cut off is erased with the one who joined", async () => {
  const { world, kv, taps, ada, bo, code, damage } = await twoPlayers();
  const died = dieAfterNextCommit(taps);
  join(bo, code);
  await died;
  await damage("player", "Ada");
  await erase(visiting(await testApp({ kv, clock: world.clock }), ada));
  expect(await kindsIn(kv)).toEqual([]);
});

test("a signed-out browser whose link is damaged erases nothing of its old player", async () => {
  const { kv, bo, damage, bosLeft } = await twoPlayers();
  const token = bo.cookies.get("player");
  await bo.post("/devices/sign-out", { browser: hashOf(token) });
  bo.cookies.set("player", token);
  await damage("browser");
  const before = await dump(kv);
  await erase(bo);
  expect(await dump(kv)).toEqual(before);
  expect(await bosLeft()).toContain("player");
});

test("a damaged count of wrong codes stops no join", async () => {
  const world = await testApp({ rateLimit: true });
  const [ada, bo] = [world.player(), world.player()];
  await join(bo, "WRONG");
  await world.kv.set((await dump(world.kv, ["guesses"]))[0].key, "?");
  expect((await join(bo, await codeOf(ada))).status).toBe(303);
});

test("a player whose bytes KV itself cannot read can be erased", async () => {
  const { kv, file } = await kvWithFile();
  const me = (await testApp({ kv })).player();
  await me.start();
  file.exec(
    "update kv set v = x'ff0f6f22' where instr(k, cast('player' as blob))",
  );
  expect((await me.get("/")).status).toBe(409);
  await erase(me);
  expect(await dump(kv)).toEqual([]);
});
