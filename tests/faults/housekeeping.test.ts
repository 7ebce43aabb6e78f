import { expect, test } from "vitest";
import { Database } from "../../store/database/database.ts";
import { codeOf, join } from "../routes/accounts/pairing.ts";
import {
  ARCADE,
  counts,
  entered,
  rows,
  start,
  text,
} from "../routes/support.ts";
import { testApp } from "../support/app.ts";
import { HUGE, range, visiting } from "./playing.ts";
import { memoryKv, onNextCommit, tapped } from "./tapped-kv.ts";

const refuse = () => Promise.reject(new Error("database or disk is full"));

/** An instance whose commits all fail, and which soon gives up on them. */
function onFullDisk({ kv, clock }, taps = { commit: refuse }) {
  return testApp({ kv, clock, db: new Database(tapped(kv, taps), 300) });
}

test("on a full disk an overdue round stops no page that only reads", async () => {
  const world = await testApp();
  const ada = world.player();
  await entered(world, ada, "Ada", 9000);
  await (await start(world, world.player(), ARCADE)).move("E5");
  world.clock.now += 70_000;

  const full = await onFullDisk(world);
  const paths = [
    "/",
    "/stats",
    "/history",
    "/history.csv",
    "/goodbye",
    "/leaderboard?table=arcade",
  ];
  for (const path of paths) {
    expect((await visiting(full, ada).get(path)).status, path).toBe(200);
  }
  expect(full.logged[0]).toContain("Housekeeping was put off");
  expect(await rows(ada, "arcade")).toHaveLength(1);
});

async function twoWinners(world) {
  const [ada, bo] = [world.player(), world.player()];
  await entered(world, ada, "Ada", 9000);
  await entered(world, bo, "Bo", 8000);
  return { ada, bo, code: await codeOf(ada) };
}

test("a merge that the disk has no room for is said to be unfinished, and finishes later", async () => {
  const world = await testApp();
  const { ada, bo, code } = await twoWinners(world);
  const taps = { commit: (commit) => (taps.commit = refuse, commit()) };
  const joiner = visiting(await onFullDisk(world, taps), bo);
  const page = await joiner.get((await join(joiner, code)).location);
  expect(text(page.find("#done"))).toContain("not merged yet");
  expect(await counts(joiner)).toMatchObject({ wins: 1 });
  expect(await counts(ada)).toMatchObject({ wins: 2 });
});

test("a long merge runs once, and holds up no neighbour's slow work", async () => {
  const [kv, taps] = [await memoryKv(), {}];
  const world = await testApp({ kv, through: tapped(kv, taps) });
  const { ada, bo, code } = await twoWinners(world);
  const neighbour = await start(world, world.player(), { ...HUGE, mines: 10 });
  const [held, released] = range(2).map(() => Promise.withResolvers());
  let commits = 0;
  onNextCommit(taps, (commit) => {
    taps.commit = async (next) => {
      commits++;
      held.resolve();
      await released.promise;
      return next();
    };
    return commit();
  });
  const joined = join(bo, code);
  await held.promise;
  const pages = Promise.all(range(6).map(() => counts(ada)));
  expect((await neighbour.page()).status).toBe(200);
  expect(commits).toBe(1);
  released.resolve();
  await joined;
  expect((await pages).map(({ wins }) => wins)).toEqual(Array(6).fill(2));
});
