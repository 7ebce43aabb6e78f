// A program, so that its memory can be capped: it reads recordings in which
// some seeded stretch is repeated until the file is as large as it may be.
import { Buffer } from "node:buffer";
import { MAX_BOARD_BYTES, readBoard } from "../../../engine/formats/read.ts";
import { readGame } from "../../../engine/replays/recorded.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";
import { WRITERS } from "./recordings.ts";

const random = seeded(16);
let count = 0;
for (const write of Object.values(WRITERS)) {
  const file = write();
  for (let i = 0; i < 10; i++, count++) {
    const at = random(file.length);
    const stretch = file.subarray(at, at + [1, 2, 5, 8, 16, 40][random(6)]);
    const swollen = Buffer.concat([
      file.subarray(0, at),
      Buffer.alloc(MAX_BOARD_BYTES - file.length, stretch),
      file.subarray(at),
    ]);
    finish(readGame(swollen));
    readBoard(swollen, { items: false });
  }
}
console.log(`${count} files read`);
