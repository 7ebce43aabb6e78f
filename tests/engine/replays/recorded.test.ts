import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellName } from "../../../engine/board/grid.ts";
import { MAX_BOARD_BYTES } from "../../../engine/formats/read.ts";
import { readGame } from "../../../engine/replays/recorded.ts";
import { finish } from "../../support/work.ts";
import { avf, evf, rawvf, rmv, ROWS, WRITERS } from "../formats/recordings.ts";
import { bytes, picture } from "../formats/support.ts";

const read = (file) => finish(readGame(file));

function movesIn(file) {
  const { game, problem } = read(file);
  return problem ??
    game.moves.map(({ move, elapsedMs }) =>
      `${elapsedMs} ${move.verb} ${cellName(game.layout, move.cell)}`
    ).join("; ");
}

describe.each(Object.entries(WRITERS))("%s", (kind, write) => {
  const format = kind.split(" ")[0];

  test("gives its board, its player and its moves", () => {
    const file = write({ name: "王小明" });
    expect(picture(file)).toBe(ROWS.join("/"));
    expect(movesIn(file)).toBe(
      "0 open A4; 200 flag A1; 400 chord A2; 700 open E1; 900 open E1; " +
        "1100 open A1; 1300 flag C2; 1500 chord B2",
    );
    expect(read(file)).toMatchObject({
      facts: { format, name: "王小明", mines: 3, elapsedMs: 1500 },
      game: { strays: { left: 1, right: 0, chord: 0 } },
    });
  });

  if (format === "RAWVF") return;

  test("is cut short, wherever it is cut", () => {
    const file = write();
    const problem = { kind: "bad-recording", format, why: "cut-short" };
    // An AVF's last five bytes are only the program's version.
    for (let length = 24; length < file.length - 5; length++) {
      expect(read(file.subarray(0, length))).toEqual({ problem });
      expect(picture(file.subarray(0, length))).toEqual(problem);
    }
  });
});

test.each([
  ["a release acts where it is", "0 lc A1; 5 lr A2", "0 open A2"],
  ["a release without a press is nothing", "0 lr A1; 5 rc A1", "0 flag A1"],
  ["Shift makes a chord", "0 sc A2; 5 lr A2", "0 chord A2"],
  [
    "both buttons chord once",
    "0 lc A2; 1 rc A2; 2 rr A2; 3 lr B2",
    "0 chord A2",
  ],
  [
    "left chords again while right is held",
    "0 lc A2; 1 rc A2; 2 lr A2; 3 lc B2; 4 lr B2; 5 rr B2",
    "0 chord A2; 0 chord B2",
  ],
  [
    "an idle right click counts, unless a chord ends it",
    "0 lc A2; 0 lr A2; 1 rc A2; 2 rr A2; 3 rc A2; 4 lc A2; 5 rr A2; 6 lr A2",
    "0 open A2; 1 flag A2; 5 chord A2",
  ],
  [
    "question marks can be switched on",
    "0 rc A1; 0 rc A1; 0 mt; 0 rc A1; 0 rc A1; 0 rc A1",
    "0 flag A1; 0 unmark A1; 0 flag A1; 0 question A1; 0 unmark A1",
  ],
  [
    "time runs from the first cell, and never back",
    "-400 rc A1; -300 rr A1; -90 lc A2; -80 lr A2; 20 mr A2; 10 mr B2; 50 mr B2",
    "0 flag A1; 0 open A2; 100 chord A2; 100 chord B2; 130 chord B2",
  ],
  ["nothing follows a mine", "0 lc A1; 1 lr A1; 2 rc B1", "0 open A1"],
])("%s", (_, events, moves) => {
  expect(movesIn(rawvf({ events }))).toBe(moves);
});

test("EVF's own events are pre-flags, both buttons, and changes of state", () => {
  const events = "0 8 A1; 0 10 A2; 0 10 A2; 10 2 A2; 20 9 A2; 30 11 A2; " +
    "40 10 A2; 50 12 B2; 60 12 B2; 70 11 C2";
  for (const version of [3, 4]) {
    expect(movesIn(evf(version, { events, px: 24 })))
      .toBe("0 flag A1; 0 open A2; 30 chord A2; 60 chord B2; 70 flag C2");
  }
});

test("an RMV's pre-flags come first, and its cells may be of any size", () => {
  const events = "0 lc A2; 0 lr E3";
  expect(movesIn(rmv(2, { events, px: 24, preFlags: [[2, 1]] })))
    .toBe("0 flag C2; 0 open E3");
});

test.each(["RAWVF", "AVF", "RMV 1"])("%s knows of question marks", (kind) => {
  const events = "0 lc A2; 0 lr A2; 0 rc A1; 0 rr A1; 0 rc A1";
  expect(movesIn(WRITERS[kind]({ events, marks: true }))).toMatch(
    /question A1$/,
  );
});

test.each([
  [bytes("\xcd\xf5"), "王"],
  [bytes("Zo\xeb"), "Zoë"],
  ["\u202eAda\x07 ", "Ada"],
  ["a".repeat(300), "a".repeat(100)],
  ["", ""],
])("a name is decoded and made harmless (%#)", (name, shown) => {
  expect(read(avf({ name })).facts.name).toBe(shown);
});

test("a long RAWVF keeps a name in GBK", () => {
  const file = rawvf({
    name: "@",
    events: "0 mv A1;".repeat(9000) + "0 rc A1",
  });
  const renamed = bytes(file.toString().replace("@", "\xcd\xf5"));
  expect(read(renamed).facts.name).toBe("王");
});

const unwatchable = (why) => ({ kind: "unwatchable", why });

test.each([
  [evf(3, { mode: 11 }), unwatchable("other-rules")],
  [rmv(2, { mode: 13 }), unwatchable("other-rules")],
  [rawvf({ header: "SuperClick: On" }), unwatchable("other-rules")],
  [rawvf({ events: "0 mv A1" }), unwatchable("no-clicks")],
  [rawvf({ events: "0 mr A1;".repeat(10_001) }), unwatchable("too-long")],
  [
    rawvf({ events: "0 lc A2; 0 lr A2; 86400001 rc A1" }),
    unwatchable("too-long"),
  ],
  [rawvf().subarray(0, -4), { format: "RAWVF", why: "cut-short" }],
  [bytes(rawvf() + "1.000 lc 1 1\n"), { format: "RAWVF", why: "damaged" }],
  [bytes("*rmv\0\x03\0\0"), { format: "RMV", why: "version" }],
  [evf(3, { rows: ["*".padEnd(101, "."), ".".repeat(101)] }), {
    kind: "bad-size",
  }],
  [bytes("\x11Minesweeper Clone\0\x01"), { kind: "mvf" }],
  [Buffer.concat([bytes("\x08\x08\0\x0a"), Buffer.alloc(900, 1)]), {
    kind: "mvf",
  }],
  [bytes(ROWS.join("\n")), unwatchable("only-board")],
  [bytes("Dear Ada"), unwatchable("no-recording")],
  [Buffer.alloc(MAX_BOARD_BYTES + 1), { kind: "too-large" }],
])("a file that cannot be watched names the cause (%#)", (file, problem) => {
  expect(read(file).problem).toMatchObject(problem);
});

test("a game in another mode still gives its board", () => {
  expect(picture(evf(4, { mode: 16 }))).toBe(ROWS.join("/"));
});

test("a recording with an MBF's length is still a recording", () => {
  const start = avf();
  const length = 4 + 2 * start.readUInt16BE(2);
  const file = Buffer.concat([start, Buffer.alloc(length - start.length, 32)]);
  expect(read(file).facts.format).toBe("AVF");
});

test("damaged recordings give a problem or a sound game", async () => {
  const files = fc.constantFrom(
    ...Object.values(WRITERS).map((each) => each()),
  );
  const edit = fc.tuple(
    fc.nat(),
    fc.constantFrom(0, 1, 1, 1, 1000),
    fc.uint8Array({ maxLength: 2 }),
  );
  await fc.assert(
    fc.property(files, fc.array(edit, { maxLength: 4 }), (file, edits) => {
      const damaged = [...file];
      for (const [place, removed, added] of edits) {
        damaged.splice(place % (damaged.length + 1), removed, ...added);
      }
      const { problem, game, facts } = read(Buffer.from(damaged));
      const isSound = problem
        ? !JSON.stringify(problem).includes(":null")
        : game.moves.every(({ move, elapsedMs }, i) =>
          Number.isInteger(move.cell) && move.cell >= 0 &&
          move.cell < facts.width * facts.height &&
          Number.isInteger(elapsedMs) &&
          elapsedMs >= (game.moves[i - 1]?.elapsedMs ?? 0)
        );
      expect(isSound).toBe(true);
    }),
    { seed: 16, numRuns: 8000 },
  );
});

test(
  "2 MB of anything after any start is read in 64 MB and a minute",
  async () => {
    const { success, stdout, stderr } = await new Deno.Command(
      Deno.execPath(),
      {
        args: [
          "run",
          "--v8-flags=--max-old-space-size=64",
          new URL("../formats/swollen.ts", import.meta.url).href,
        ],
        signal: AbortSignal.timeout(60_000),
      },
    ).output();
    const [printed, errors] = [stdout, stderr].map((b) =>
      Buffer.from(b).toString()
    );
    expect(success, errors).toBe(true);
    expect(printed.trim()).toBe("90 files read");
  },
  70_000,
);
