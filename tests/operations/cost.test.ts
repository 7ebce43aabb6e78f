// What play costs in KV. docs/performance.md repeats these figures.
import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { cellName } from "../../engine/board/grid.ts";
import { testApp } from "../support/app.ts";
import { tapped } from "../faults/tapped-kv.ts";

const units = (bytes, size) => Math.max(1, Math.ceil(bytes / size));
const bytesOf = ({ key, value }) =>
  serialize(key).length + serialize(value).length;

/** The real app on real KV, with every call to KV counted on its way. */
async function countedApp() {
  const { kv, stored, clock } = await testApp();
  const total = { requests: 0, readUnits: 0, commits: 0, writeUnits: 0 };
  const read = (entries) => {
    const bytes = entries.reduce((sum, entry) => sum + bytesOf(entry), 0);
    total.readUnits += units(bytes, 4096);
    return entries;
  };
  const through = tapped(kv, {
    read: (call) => call().then(read),
    commit(apply, held) {
      total.commits++;
      total.writeUnits += held.delete.length;
      for (const write of held.set) {
        total.writeUnits += units(bytesOf(write), 1024);
      }
      return apply();
    },
  });
  const { app, player } = await testApp({ kv, through, clock });
  const request = app.request;
  app.request = (...args) => (total.requests++, request(...args));
  return { player: player(), stored, clock, total };
}

/** From the welcome screen to the table: a click each second, and so no poll. */
async function winningCost(level) {
  const { player, stored, clock, total } = await countedApp();
  await player.get("/");
  const id = await player.start({ level });
  await player.get(`/games/${id}`);
  let clicks = 0;
  for (let command = "open E5";; clicks++) {
    const seen = (await stored.game(id)).game.version;
    await player.move(id, command, { key: `tab-${clicks}`, seen });
    const { game } = await stored.game(id);
    if (game.result) break;
    clock.now += 1000;
    command = nextClick(game);
  }
  await player.submit(`/games/${id}/score`, { name: "Ada" });
  return { clicks: clicks + 1, ...total };
}

/** Goes through the cells in order: flags each mine, and opens the rest. */
function nextClick({ covers, field, options }) {
  const cell = covers.indexOf("hidden");
  return `${field.mined[cell] ? "flag" : "open"} ${cellName(options, cell)}`;
}

test.each`
level | clicks | requests | readUnits | commits | writeUnits
${"beginner"} | ${23} | ${28} | ${33} | ${27} | ${56}
${"intermediate"} | ${124} | ${129} | ${37} | ${128} | ${160}
${"expert"} | ${299} | ${304} | ${37} | ${303} | ${344}
`("a won $level game has its known cost", async ({ level, ...cost }) => {
  expect(await winningCost(level)).toEqual(cost);
});

test("a move is one write, and a poll one read", async () => {
  const { player, total } = await countedApp();
  const id = await player.start({ level: "expert" });
  await player.move(id, "open E5");
  for (const name in total) total[name] = 0;
  const seen = (await player.move(id, "flag AD16")).seen();
  expect(total).toEqual({
    requests: 1,
    readUnits: 0,
    commits: 1,
    writeUnits: 1,
  });
  await player.get(`/games/${id}/clock?seen=${seen}`);
  expect(total).toEqual({
    requests: 2,
    readUnits: 1,
    commits: 1,
    writeUnits: 1,
  });
});
