import { expect, test } from "vitest";
import { dealtGame, range, visiting, wonGame } from "../../faults/playing.ts";
import {
  dump,
  memoryKv,
  onNextCommit,
  tapped,
} from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";

const ARCADE = { mode: "arcade", name: "Ada" };
const erase = (player) => player.post("/erase", { confirm: "on" });

/** Leaves every kind of key that a player can have. */
async function playEverything(player, stored, spareGames) {
  for (const level of ["beginner", "beginner", "ten"]) {
    const id = await wonGame(player, stored, { level });
    await player.post(`/games/${id}/score`, { name: "Ada" });
  }
  await wonGame(player, stored, ARCADE);
  await player.move(
    await player.start({ ...ARCADE, limit: "none" }),
    "E5; end",
  );
  const { id, mines } = await dealtGame(player, stored, ARCADE);
  await player.move(id, `flag${` ${mines[0]}`.repeat(200)}`);
  await player.move(id, "end");
  await player.move(await player.start(), "E5; pause");
  await player.start(ARCADE);
  await player.post("/daily");
  await player.post("/devices/pairing");
  await player.post("/devices/recovery");
  for (const _ of range(spareGames)) await player.start();
}

async function twoPlayers(spareGames) {
  const [kv, taps] = [await memoryKv(), {}];
  const app = await testApp({ kv, through: tapped(kv, taps) });
  await playEverything(app.player(), app.stored, 1);
  const others = await dump(kv);
  const ada = app.player();
  await playEverything(ada, app.stored, spareGames);
  return { kv, taps, ada, others };
}

test("erasing a player leaves none of their keys, and all of everyone else's", async () => {
  const { kv, ada, others } = await twoPlayers(60);
  expect([...new Set(others.map(({ key }) => key[0]))].join(" "))
    .toBe(
      "account best browser code dailies daily due game history moves owned paused player ranking row stats",
    );
  expect((await erase(ada)).status).toBe(303);
  expect(await dump(kv)).toEqual(others);
});

test("an erasure is whole though each of its commits first reports failure", async () => {
  const { kv, taps, ada, others } = await twoPlayers(1);
  const seen = new Set();
  taps.commit = async (commit, held) => {
    const result = await commit();
    const name = JSON.stringify(held.delete);
    if (seen.has(name)) return result;
    seen.add(name);
    throw new Error("connection reset");
  };
  expect((await erase(ada)).status).toBe(303);
  expect(await dump(kv)).toEqual(others);
});

test.each([2, 7, 9])(
  "an erasure that is cut off after %i commits can be run again",
  async (commits) => {
    const { kv, taps, ada, others } = await twoPlayers(1);
    const cutOff = Promise.withResolvers();
    const applied = [];
    taps.commit = (commit) => {
      if (applied.length === commits) return new Promise(cutOff.resolve);
      applied.push(commit());
      return applied.at(-1);
    };
    erase(ada);
    await cutOff.promise;
    await Promise.all(applied);

    await erase(visiting(await testApp({ kv }), ada));
    expect(await dump(kv)).toEqual(others);
  },
);

test("a round that is resumed during the erasure leaves nothing behind", async () => {
  const [kv, taps] = [await memoryKv(), {}];
  const ada = (await testApp({ kv, through: tapped(kv, taps) })).player();
  const id = await ada.start(ARCADE);
  await ada.move(id, "pause");
  const tab = visiting(await testApp({ kv }), ada);
  onNextCommit(taps, async (commit) => {
    await tab.move(id, "resume");
    return commit();
  });
  await erase(ada);
  expect(await dump(kv)).toEqual([]);
});
