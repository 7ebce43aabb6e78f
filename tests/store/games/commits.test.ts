import { expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { MAX_MOVES_A_GAME } from "../../../engine/rules/move.ts";
import { RecordCache } from "../../../store/database/cache.ts";
import { loadGame, writeGame } from "../../../store/games/games.ts";
import { appendMoves, FULL_TAIL_BYTES } from "../../../store/games/moves.ts";
import {
  dealtGame,
  HUGE,
  nthFlag,
  range,
  records,
  timedMoves,
  visiting,
} from "../../faults/playing.ts";
import { dump, memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import { startKvConnect } from "../../support/kv-connect.ts";

async function countedApp(kv) {
  const used = { reads: 0, commits: [] };
  const through = tapped(kv, {
    read(read) {
      used.reads++;
      return read();
    },
    commit(commit, held) {
      used.commits.push(held);
      return commit();
    },
  });
  const costOf = async (request) => {
    Object.assign(used, { reads: 0, commits: [] });
    return { status: (await request()).status, ...used };
  };
  return { ...await testApp({ kv, through }), costOf };
}

test("a move is one commit and no read, however long the game is", async () => {
  const { kv, player, stored, costOf } = await countedApp(await memoryKv());
  const ada = player();
  const { id, mines } = await dealtGame(ada, stored);
  const flag = (count) => ada.move(id, `flag${` ${mines[0]}`.repeat(count)}`);
  const keysSet = [];
  for (const count of [1, ...Array(25).fill(200), 1]) {
    const { reads, commits } = await costOf(() => flag(count));
    expect([reads, commits.length]).toEqual([0, 1]);
    keysSet.push(commits[0].set.length);
  }
  expect(keysSet).toEqual([1, ...Array(25).fill(2), 1]);
  expect(await dump(kv, ["moves"])).toHaveLength(25);
});

test("a poll, a question and a repeated post are one read and no commit", async () => {
  const { player, costOf } = await countedApp(await memoryKv());
  const ada = player();
  const id = await ada.start();
  const post = () => ada.move(id, "flag A1", { key: "tab-1" });
  await post();
  const poll = () => ada.get(`/games/${id}/clock`);
  for (const request of [poll, () => ada.move(id, "status"), post]) {
    expect(await costOf(request))
      .toEqual({ status: 200, reads: 1, commits: [] });
  }
});

test("a replay reads its chunks in order, past the tenth too", async () => {
  const { kv, player, clock } = await testApp();
  const ada = player();
  const id = await ada.start({ ...HUGE, mines: 5000 });
  await ada.move(id, "open CV100");
  const expected = [["open CV100", 0]];
  for (const post of range(40)) {
    clock.now += 700;
    const commands = range(37).map((n) => nthFlag(post * 37 + n));
    await ada.post(`/games/${id}/moves`, { command: commands.join(";") });
    expected.push(...commands.map((each) => [each, 700 * (post + 1)]));
  }
  expect((await dump(kv, ["moves"])).length).toBeGreaterThan(10);
  expect(await timedMoves(kv, id, clock.now)).toEqual(expected);
});

/**
 * The moves that take the most room: all that a game allows, as far apart as
 * its 90 days allow. A gap takes three bytes from 2^14 ms, and four from 2^21.
 */
function slowestMoves(count, cell) {
  const slow = Math.floor(
    (90 * DAY_MS - count * 2 ** 14) / (2 ** 21 - 2 ** 14),
  );
  let elapsedMs = 0;
  return range(count).map((n) => ({
    move: { verb: "flag", cell },
    elapsedMs: elapsedMs += n < slow ? 2 ** 21 : 2 ** 14,
  }));
}

test("the longest ranked game loses its expiry in one commit, with all its chunks", async () => {
  const memory = await memoryKv();
  const home = await testApp({ kv: memory });
  const { clock } = home;
  const ada = home.player();
  const { id, safe } = await dealtGame(ada, home.stored, { level: "expert" });
  await patientDatabase(memory).transact(clock.now, async (tx) => {
    const before = await loadGame(tx, id);
    const mine = before.game.field.layout.mines.at(-1);
    const moves = slowestMoves(MAX_MOVES_A_GAME - 1 - safe.length, mine);
    let [saved, elapsedMs] = [before, 0];
    for (const each of moves) {
      saved = appendMoves(tx, saved, [each], elapsedMs);
      elapsedMs = each.elapsedMs;
    }
    clock.now += elapsedMs;
    const later = { moves: moves.length + 1, elapsedMs, movedAt: clock.now };
    writeGame(tx, { ...saved, game: { ...saved.game, ...later } }, before);
  });
  await ada.move(id, safe.slice(0, 200).join(" "));
  await ada.move(id, safe.slice(200).join(" "));

  // Only the self-hosted server holds a commit to 10 checks.
  const server = startKvConnect();
  const kv = await server.open();
  onTestFinished(async () => {
    kv.close();
    await server.stop();
  });
  const copy = kv.atomic();
  for (const { key, value } of await dump(memory)) copy.set(key, value);
  await copy.commit();
  const remote = await countedApp(kv);
  remote.clock.now = clock.now;
  const { status, commits } = await remote.costOf(() =>
    visiting(remote, ada).post(`/games/${id}/score`, { name: "Ada" })
  );

  // The entry itself, and then its game and its row are made permanent.
  expect([status, commits.length]).toEqual([303, 3]);
  const { set, check } = commits[1];
  expect(set.length).toBeGreaterThan(900);
  // Chunks that overshoot a full tail could be cut a little finer.
  const chunks = await records(kv, "moves");
  const bytes = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  const most = Math.ceil((bytes + 6 * safe.length) / FULL_TAIL_BYTES);
  // An ending that keeps the game writes up to 20 figures and rows beside it.
  expect(set.length - chunks.length + most).toBeLessThanOrEqual(1000 - 20);
  expect(check.length).toBeLessThanOrEqual(10);
  expect(set.filter(({ expireInMs }) => expireInMs)).toEqual([]);
  expect(await records(kv, "row")).toMatchObject([{ game: id }]);
  const moves = await timedMoves(kv, id, clock.now + 5000 * DAY_MS);
  expect(moves.length).toBeGreaterThan(MAX_MOVES_A_GAME - safe.length);
});

test("what another instance has changed is never answered from memory", async () => {
  const kv = await memoryKv();
  const [here, there] = [await countedApp(kv), await testApp({ kv })];
  const ada = here.player();
  const { id, mines: [a, b] } = await dealtGame(ada, here.stored);
  const elsewhere = visiting(there, ada);

  await elsewhere.move(id, `flag ${a}`);
  expect((await ada.move(id, `flag ${b}`)).value("mines-left")).toBe(8);
  await elsewhere.move(id, `unmark ${a}`);
  expect((await ada.move(id, "status")).value("mines-left")).toBe(9);
  await ada.move(id, `flag ${a}`);
  expect(await here.costOf(() => ada.move(id, "status")))
    .toEqual({ status: 200, reads: 1, commits: [] });
  await kv.delete(["game", id]);
  expect((await ada.move(id, `flag ${a}`)).status).toBe(404);
});

test("memory holds the records last written, up to its weight", () => {
  const cache = new RecordCache(10);
  for (const name of "abac") cache.set(name, { weight: 4 });
  expect([..."abc"].filter((name) => cache.get(name))).toEqual(["a", "c"]);
});
