import { expect, test } from "vitest";
import { gameCodec } from "../../../store/games/game-record.ts";
import { loadGame, writeGame } from "../../../store/games/games.ts";
import { FULL_TAIL_BYTES } from "../../../store/games/moves.ts";
import { receiptFor } from "../../../store/games/senders.ts";
import { dealtGame, range } from "../../faults/playing.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import { kvWithFile } from "../../support/kv-file.ts";

/** Every field of a lost Expert game at its widest. */
function widest(saved) {
  const { game } = saved;
  const verdict = { kind: "forced", cell: 479, risk: 1 / 3, best: 1 / 7 };
  return {
    ...saved,
    game: {
      ...game,
      options: {
        ...game.options,
        source: { kind: "retried", deal: "random", start: 479 },
      },
      version: 50_001,
      moves: 50_000,
      clicks: 50_000,
      pauses: 25_000,
      lastCell: 479,
      elapsedMs: 90 * 86_400_000,
      result: { ...game.result, solvedBbbv: game.result.bbbv, verdict },
    },
    senders: range(8).map((n) => receiptFor(`tab${n}-999999999`, [])),
    chunks: 950,
    // Moves of two bytes, and one of three: a byte more, and it is sealed.
    tail: Uint8Array.of(129, ...Array(FULL_TAIL_BYTES - 2).fill(1)),
  };
}

// The bytes are counted in KV's own file. node:v8 writes byte arrays shorter
// than KV does, and lists that were read back longer.
test("the largest Expert record fits in 1 KiB, key included", async () => {
  const { kv, file } = await kvWithFile();
  const { stored, player, clock } = await testApp({ kv });
  const ada = player();
  const { id, mines } = await dealtGame(ada, stored, { level: "expert" });
  await ada.move(id, mines[0]);
  const rewrite = (change) =>
    patientDatabase(kv).transact(clock.now, async (tx) => {
      const saved = await loadGame(tx, id);
      writeGame(tx, change(saved), saved);
    });

  await rewrite(widest);
  // As on a server: the record has been read back, and the code is optimised.
  await rewrite((saved) => {
    for (const _ of range(5000)) gameCodec.encode(saved);
    return saved;
  });

  const { bytes } = file
    .prepare("select max(length(k) + length(v)) as bytes from kv").get();
  expect((await stored.game(id)).tail).toHaveLength(FULL_TAIL_BYTES - 1);
  expect(bytes).toBeLessThanOrEqual(1024);
});
