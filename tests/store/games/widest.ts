// `deno run widest.ts <KV file> <game> <now>` stores that game at its widest.
// It has a process to itself, since V8 may write a whole number in nine bytes
// once other code has had a fraction in its place.
import { gameCodec } from "../../../store/games/game-record.ts";
import { loadGame, writeGame } from "../../../store/games/games.ts";
import { FULL_TAIL_BYTES } from "../../../store/games/moves.ts";
import { receiptFor } from "../../../store/games/senders.ts";
import { patientDatabase } from "../../support/database.ts";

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
    senders: Array.from(
      { length: 8 },
      (_, n) => receiptFor(`tab${n}-999999999`, []),
    ),
    chunks: 950,
    // Moves of two bytes, and one of three: a byte more, and it is sealed.
    tail: Uint8Array.of(129, ...Array(FULL_TAIL_BYTES - 2).fill(1)),
  };
}

const [path, id, now] = Deno.args;
using kv = await Deno.openKv(path);
const rewrite = (change) =>
  patientDatabase(kv).transact(Number(now), async (tx) => {
    const saved = await loadGame(tx, id);
    writeGame(tx, change(saved), saved);
  });

await rewrite(widest);
// As on a server: the record has been read back, and the code is optimised.
await rewrite((saved) => {
  for (let i = 0; i < 5000; i++) gameCodec.encode(saved);
  return saved;
});
