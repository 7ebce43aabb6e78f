// Posts that carry their sender's earlier, unanswered batches.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { storedMoves, visiting } from "../../faults/playing.ts";
import { memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { someCommand } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";
import {
  ARCADE,
  BOARD,
  HTMX,
  newGame,
  start,
  swapInto,
  text,
  visibleParts,
} from "../support.ts";

/** The fields of a post whose last batch has the number `count`. */
const fieldsOf = (count, batches, seen) => ({
  key: `tab-${count}`,
  command: batches.at(-1),
  earlier: JSON.stringify(batches.slice(0, -1)),
  seen,
});

const post = (game, count, batches, seen = 1, player = game.me) =>
  player.post(`${game.path}/moves`, fieldsOf(count, batches, seen), HTMX);

const cellsIn = (reply) => reply.all("[name=cell]").map(({ id }) => id).sort();
const reportsIn = (reply) => reply.all("#news p").map(text);
const movesOf = ({ kv, id, clock }) => storedMoves(kv, id, clock.now);

async function begun(world?) {
  const game = world
    ? await start(world, world.player(), { board: BOARD })
    : await newGame({ board: BOARD });
  await game.move("A1");
  return game;
}

/** The same player at an instance that has nothing in its memory. */
async function elsewhere({ kv, clock, me }) {
  return visiting(await testApp({ kv, clock }), me);
}

test.for(["the same instance", "another instance"])(
  "%s plays only the new batch, and tells of both",
  async (where) => {
    const game = await begun();
    await post(game, 1, ["flag D1"]);
    const player = where === "another instance"
      ? await elsewhere(game)
      : game.me;
    const reply = await post(game, 2, ["flag D1", "open E1"], 1, player);
    expect(await movesOf(game)).toEqual(["open A1", "flag D1", "open E1"]);
    expect(cellsIn(reply)).toEqual(["D1", "E1"]);
    expect(reportsIn(reply))
      .toEqual(["Flagged D1. 2 mines left. E1: 1.", "E1: 1."]);
    expect(reply.said()).toBeUndefined();
  },
);

test("a post that overtakes another plays both, and the other gets an empty reply", async () => {
  const game = await begun();
  const first = await post(game, 2, ["flag D1", "open E1"]);
  const late = await post(game, 1, ["flag D1"]);
  expect(cellsIn(first)).toEqual(["D1", "E1"]);
  expect({ status: late.status, text: late.text })
    .toEqual({ status: 204, text: "" });
  expect(await movesOf(game)).toEqual(["open A1", "flag D1", "open E1"]);
});

test("a repeat gets the same cells and words, and not the whole board", async () => {
  const game = await begun();
  const batches = ["flag D1", "open E1"];
  const first = await post(game, 2, batches);
  for (const player of [game.me, await elsewhere(game)]) {
    const again = await post(game, 2, batches, 1, player);
    expect(cellsIn(again)).toEqual(["D1", "E1"]);
    expect(reportsIn(again)).toEqual(reportsIn(first));
  }
});

test("a cell that changed and changed back is sent, as the page may show either", async () => {
  const game = await begun();
  await post(game, 1, ["flag D1"]);
  const reply = await post(game, 2, ["flag D1", "unmark D1"]);
  expect(reply.state("D1")).toBe("hidden");
  expect(reply.value("mines-left")).toBe(3);
});

test("another tab's move in between brings the whole board, and is not told as one's own", async () => {
  const game = await begun();
  await post(game, 1, ["flag D1"]);
  await game.move("flag E4");
  const reply = await post(game, 2, ["flag D1", "open E1"]);
  expect(reply.picture()).toEqual(["001F1", "112..", ".....", "....F"]);
  expect(reportsIn(reply)[0]).toBe("Flagged D1. 2 mines left. E1: 1.");
});

test("a post with earlier batches is one call to KV, however long the game", async () => {
  const [kv, taps] = [await memoryKv(), {}];
  const game = await begun(await testApp({ kv, through: tapped(kv, taps) }));
  const calls = { reads: 0, commits: 0 };
  taps.read = (read) => (calls.reads++, read());
  taps.commit = (commit) => (calls.commits++, commit());
  const sent = [];
  for (let count = 1; count <= 200; count++) {
    sent.push(count % 2 ? "flag D1" : "unmark D1");
    const batches = sent.slice(-5);
    const reply = await post(game, count, batches, count - batches.length + 1);
    expect(cellsIn(reply)).toEqual(["D1"]);
  }
  expect(calls).toEqual({ reads: 0, commits: 200 });
});

test("a restart's posts name one game, whichever comes first", async () => {
  const me = (await testApp()).player();
  const send = (count, batches) =>
    me.post("/games", fieldsOf(count, batches, 0), HTMX);
  const second = await send(8, ["", "flag A1"]);
  expect((await send(7, [""])).status).toBe(204);
  const third = await send(9, ["", "flag A1", "flag B1"]);
  expect(third.headers.get("HX-Replace-Url"))
    .toBe(second.headers.get("HX-Replace-Url"));
  expect(cellsIn(third)).toEqual(["A1", "B1"]);
  expect(reportsIn(third).at(-1)).toBe("Flagged B1. 8 mines left.");
});

test.for([
  [{ earlier: "flag A1" }, 400],
  [{ earlier: "[1]" }, 400],
  [{ earlier: '["flga A1"]' }, 400],
  [{ earlier: '["flag Z9"]' }, 400],
  [{ earlier: JSON.stringify(Array(5).fill("A1")) }, 400],
  [{ earlier: '["A1"]', key: "tab-0" }, 400],
  [{ earlier: "[]", key: "uncounted" }, 400],
  [{ earlier: JSON.stringify(["A1 ".repeat(200)]) }, 413],
])(
  "a post with malformed batches plays nothing (%#)",
  async ([fields, status]) => {
    const game = await newGame({ board: BOARD });
    const reply = await game.move("A1", { key: "tab-9", ...fields });
    expect(reply.status).toBe(status);
    expect(await movesOf(game)).toEqual([]);
  },
);

test.for([
  ["classic", { level: "custom", width: 7, height: 6, mines: 7 }],
  ["arcade", ARCADE],
])(
  "whichever replies a page gets, it ends as the page reloaded: %s",
  async ([, fields]) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const random = seeded(seed);
        const game = await newGame(fields);
        const players = [game.me, game.me, await elsewhere(game)];
        const tab = await game.page();
        for (let count = 0; count < 25;) {
          const [seen, batches, replies] = [tab.seen(), [], []];
          for (let left = 1 + random(5); left > 0; left--) {
            const stored = await game.stored.game(game.id);
            batches.push(someCommand(stored.game, random));
            count++;
            if (left > 1 && random(4) === 0) continue;
            const player = players[random(3)];
            replies.push(await post(game, count, batches, seen, player));
          }
          const arrived = replies.filter((reply) =>
            reply === replies.at(-1) || random(2) === 0
          );
          for (const reply of arrived) {
            reply.find("#news").remove();
            swapInto(tab, reply);
            const status = reply.headers.get("Game-Status");
            if (status) tab.find("#board").setAttribute("data-status", status);
          }
          expect(visibleParts(tab), batches.join("|"))
            .toEqual(visibleParts(await game.page()));
        }
      }),
      { seed: 1, numRuns: 8, endOnFailure: true },
    );
  },
);
