import { describe, expect, test } from "vitest";
import { hashOf } from "../../../routes/http/caller.ts";
import { evf } from "../../engine/formats/recordings.ts";
import { visiting } from "../../faults/playing.ts";
import {
  dieAfterNextCommit,
  dump,
  memoryKv,
  onNextCommit,
  tapped,
} from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { upload } from "../replays/upload.ts";
import {
  ARCADE,
  counts,
  entered,
  gamesOn,
  lose,
  press,
  rows,
  start,
  text,
} from "../support.ts";
import { codeOf, join } from "./pairing.ts";

describe("a browser with records of its own", () => {
  async function twoPlayers() {
    const [kv, taps] = [await memoryKv(), {}];
    const world = await testApp({ kv, through: tapped(kv, taps) });
    const [ada, bo] = [world.player(), world.player()];
    const games = [
      await entered(world, ada, "Ada", 9000),
      await entered(world, ada, "Ada", 20_000, { level: "ten" }),
      await entered(world, bo, "Bo", 8000),
      await entered(world, bo, "Bo", 30_000, { level: "ten" }),
    ];
    for (let i = 0; i < 7; i++) {
      games.push(await start(world, bo));
      await lose(games.at(-1));
    }
    const paused = await start(world, bo, ARCADE);
    await paused.move("E5; pause");
    const code = await codeOf(ada);
    async function expectMerged(instance) {
      const [one, other] = [ada, bo].map((each) => visiting(instance, each));
      expect((await other.get(paused.path)).gameStatus()).toBe("paused");
      expect(gamesOn(await one.get("/history")).sort())
        .toEqual(games.map(({ id }) => id).sort());
      expect(await counts(other)).toMatchObject({ games: 9, wins: 2 });
      expect([await rows(one, "beginner"), await rows(one, "ten")])
        .toEqual([["Bo: 8.000 s"], ["Ada: 20.000 s"]]);
      expect(gamesOn(await one.get("/leaderboard?period=day"))).toEqual([
        games[2].id,
      ]);
      expect((await one.get("/")).text).toContain(paused.id);
      const old = hashOf(bo.cookies.get("player"));
      const left = (await dump(kv)).filter(({ key }) => key.includes(old));
      expect(left.map(({ key }) => key[0])).toEqual(["browser"]);
    }
    return { world, kv, taps, ada, bo, code, expectMerged };
  }

  test("it is told so and asked, and then nothing is lost", async () => {
    const { world, bo, code, expectMerged } = await twoPlayers();
    const asked = await bo.post("/devices", { code });
    expect([asked.status, text(asked.find("#mistake"))])
      .toEqual([
        400,
        "This browser has records of its own. Tick the box to merge them.",
      ]);
    await press(bo, asked, "Join", { confirm: "on" });
    await expectMerged(world);
  });

  test("the merge is whole wherever the server dies", async () => {
    let isWhole = false;
    let commits = 1;
    for (; !isWhole; commits++) {
      const { world, kv, taps, bo, code, expectMerged } = await twoPlayers();
      const died = Promise.withResolvers();
      let applied = 0;
      taps.commit = async (commit) => {
        const result = await commit();
        return ++applied < commits
          ? result
          : new Promise(() => died.resolve(false));
      };
      isWhole = await Promise.race([
        died.promise,
        join(bo, code).then(() => true),
      ]);
      await expectMerged(await testApp({ kv, clock: world.clock }));
    }
    expect(commits).toBeGreaterThan(8);
  });

  test("it is whole though every commit first reports failure", async () => {
    const { world, taps, bo, code, expectMerged } = await twoPlayers();
    const seen = new Set();
    taps.commit = async (commit, held) => {
      const result = await commit();
      const name = JSON.stringify([
        held.set.map(({ key }) => key),
        held.delete,
      ]);
      if (seen.has(name)) return result;
      seen.add(name);
      throw new Error("connection reset");
    };
    expect((await join(bo, code)).status).toBe(303);
    await expectMerged(world);
  });

  test("an erasure half-way through leaves nothing", async () => {
    const { world, kv, taps, ada, bo, code } = await twoPlayers();
    const died = dieAfterNextCommit(taps);
    join(bo, code);
    await died;
    await visiting(await testApp({ kv, clock: world.clock }), ada)
      .post("/erase", { confirm: "on" });
    expect(await dump(kv)).toEqual([]);
  });

  test("a game that is started as the merge happens is not stranded", async () => {
    const { world, kv, taps, ada, bo, code } = await twoPlayers();
    const tab = visiting(await testApp({ kv, clock: world.clock }), bo);
    onNextCommit(taps, async (commit) => (await join(tab, code), commit()));
    const id = await bo.start();
    expect((await ada.get(`/games/${id}`)).status).toBe(200);
  });
});

test.for([
  ["only shown a code", (me) => codeOf(me), false],
  ["started a game", (me) => me.start(), true],
  ["brought a recording", (me) => me.post("/replays", upload(evf(4))), true],
  ["opened a race", (me) => me.post("/races", { name: "Bo" }), true],
])("whether a browser that has %s is asked to merge", async (each) => {
  const [, act, isAsked] = each;
  const world = await testApp();
  const [ada, bo] = [world.player(), world.player()];
  await act(bo);
  const code = await codeOf(ada);
  const box = (await bo.get(`/devices?code=${code}`)).find("[name=confirm]");
  expect([box !== null, (await bo.post("/devices", { code })).status])
    .toEqual([isAsked, isAsked ? 400 : 303]);
});
