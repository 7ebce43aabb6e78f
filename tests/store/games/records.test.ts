import * as fc from "fast-check";
import { expect, test } from "vitest";
import { takeTurn } from "../../../engine/commands/turn.ts";
import { CELL_VERBS, GAME_VERBS } from "../../../engine/rules/move.ts";
import { newGame } from "../../../engine/rules/state.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import {
  classicOptions,
  scoredOptions,
} from "../../../engine/variants/options.ts";
import { secretWeapons } from "../../../engine/variants/secret-weapons.ts";
import { loadPlayer, writePlayer } from "../../../store/accounts/players.ts";
import { loadGame } from "../../../store/games/games.ts";
import { loadMoves } from "../../../store/games/moves.ts";
import {
  packBits,
  packMoves,
  unpackBits,
  unpackMoves,
} from "../../../store/games/packing.ts";
import { saveTurn } from "../../../store/games/progress.ts";
import { startGame } from "../../../store/games/save.ts";
import {
  hasPlayed,
  receiptFor,
  withReceipts,
} from "../../../store/games/senders.ts";
import { memoryKv } from "../../faults/tapped-kv.ts";
import { patientDatabase } from "../../support/database.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

const NOW = Date.UTC(2030, 0, 15);
const check = (...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns: 100 });

const cellMove = (cells) =>
  fc.record({ verb: fc.constantFrom(...CELL_VERBS), cell: fc.nat(cells - 1) }, {
    noNullPrototype: true,
  });
const move = (cells) =>
  fc.oneof(
    { weight: 12, arbitrary: cellMove(cells) },
    fc.constantFrom(...GAME_VERBS).map((verb) => ({ verb })),
  );

test("small numbers come back from their bits", async () => {
  const packable = fc.integer({ min: 1, max: 8 }).chain((bits) =>
    fc.tuple(
      fc.constant(bits),
      fc.array(fc.nat(2 ** bits - 1), { size: "large" }),
    )
  );
  await check(packable, ([bits, values]) => {
    const packed = packBits(values, bits);
    expect([...unpackBits(packed, bits, values.length)]).toEqual(values);
    return Promise.resolve();
  });
});

test("moves come back with their times, even months apart", async () => {
  const gap = fc.oneof(fc.nat(300), fc.integer({ min: 0, max: 2 ** 33 }));
  await check(fc.array(fc.tuple(move(10_000), gap)), (steps) => {
    let elapsedMs = 0;
    const moves = steps.map(([move, ms]) => ({
      move,
      elapsedMs: elapsedMs += ms,
    }));
    expect(unpackMoves(packMoves(moves, 0), 10_000)).toEqual(moves);
    return Promise.resolve();
  });
});

test("any game comes back from KV as it was stored, and its moves in order", async () => {
  const db = patientDatabase(await memoryKv());
  const side = fc.integer({ min: 2, max: 12 });
  const shape = fc.tuple(side, side, fc.nat()).map(([width, height, n]) => (
    { width, height, mines: 1 + n % (width * height - 1) }
  ));
  const options = fc.oneof(
    fc.tuple(
      fc.oneof(shape, fc.constantFrom("beginner", "ten", "expert")),
      fc.boolean(),
    ).map(([board, chain]) => classicOptions(board, { chain })),
    fc.tuple(fc.string({ unit: "grapheme", minLength: 1 }), fc.boolean())
      .map(([name, isLimited]) =>
        scoredOptions(secretWeapons, name, isLimited)
      ),
  );
  const games = options.chain((chosen) =>
    fc.tuple(
      fc.constant(chosen),
      fc.array(fc.array(move(chosen.width * chosen.height))),
    )
  );
  const comparable = ({ field, ...game }) => ({
    ...game,
    mined: field?.mined,
    items: field?.items,
  });

  let count = 0;
  await check(games, async ([chosen, posts]) => {
    const id = `game${count++}`;
    let [game, now] = [newGame(chosen, NOW), NOW];
    const played = [];
    await db.transact(now, async (tx) => {
      await startGame(tx, { id, player: id, game });
    });
    for (const moves of posts) {
      now += 9000;
      const resources = { now, random: seeded(count), budget: postBudget() };
      const turn = finish(takeTurn(game, moves, resources));
      game = turn.game;
      played.push(...turn.played);
      await db.transact(now, async (tx) => {
        await saveTurn(tx, await loadGame(tx, id), game, turn.played);
      });
    }
    await db.transact(now, async (tx) => {
      const saved = await loadGame(tx, id);
      expect(comparable(saved.game)).toEqual(
        comparable({ ...game, undoHistory: undefined }),
      );
      expect(await loadMoves(tx, saved)).toEqual(played);
    });
  });
});

test("a player comes back with any name", async () => {
  const db = patientDatabase(await memoryKv());
  await check(fc.string({ unit: "binary" }), async (name) => {
    const player = await db.transact(NOW, async (tx) => {
      const named = { ...await loadPlayer(tx, "ada"), name };
      writePlayer(tx, "ada", named);
      return named;
    });
    expect(await db.transact(NOW, (tx) => loadPlayer(tx, "ada")))
      .toEqual(player);
  });
});

test("a game knows every post of its last eight senders, and no later post", async () => {
  await check(fc.array(fc.nat(11), { size: "large" }), (order) => {
    const stamp = (sender, n) => receiptFor(`tab${sender}-${n}`, []);
    const senders = order.reduce(
      (s, who, n) => withReceipts(s, stamp(who, n)),
      [],
    );
    const known = [...new Set(order.toReversed())].slice(0, 8);
    expect(senders).toHaveLength(known.length);
    for (const who of known) {
      const last = order.lastIndexOf(who);
      expect([0, last, last + 1].map((n) => hasPlayed(senders, stamp(who, n))))
        .toEqual([true, true, false]);
    }
    return Promise.resolve();
  });
});
