import { expect, test } from "vitest";
import { FULL_TAIL_BYTES } from "../../../store/games/moves.ts";
import { dealtGame } from "../../faults/playing.ts";
import { DENO, succeed } from "../../operations/support.ts";
import { testApp } from "../../support/app.ts";
import { kvWithFile } from "../../support/kv-file.ts";

// The bytes are counted in KV's own file. node:v8 writes byte arrays shorter
// than KV does, and lists that were read back longer.
test("the largest Expert record fits in 1 KiB, key included", async () => {
  const { kv, file } = await kvWithFile();
  const { stored, player, clock } = await testApp({ kv });
  const ada = player();
  const { id, mines } = await dealtGame(ada, stored, { level: "expert" });
  await ada.move(id, mines[0]);
  await succeed([
    DENO,
    "run",
    "-A",
    "tests/store/games/widest.ts",
    file.location(),
    id,
    String(clock.now),
  ]);

  const { bytes } = file
    .prepare("select max(length(k) + length(v)) as bytes from kv").get();
  expect((await stored.game(id)).tail).toHaveLength(FULL_TAIL_BYTES - 1);
  expect(bytes).toBeLessThanOrEqual(1024);
});
