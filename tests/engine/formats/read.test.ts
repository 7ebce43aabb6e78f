import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { writeMbf } from "../../../engine/formats/mbf.ts";
import { MAX_BOARD_BYTES } from "../../../engine/formats/read.ts";
import { writeText } from "../../../engine/formats/text.ts";
import { seeded } from "../../support/random.ts";
import { bytes, picture, RAWVF, read } from "./support.ts";

const check = (numRuns, ...parts) =>
  fc.assert(fc.property(...parts), { seed: 7, numRuns });

/** Playable layouts drawn from some symbols. */
const layouts = (maxSide, symbols) =>
  fc.tuple(
    fc.integer({ min: 2, max: maxSide }),
    fc.integer({ min: 2, max: maxSide }),
    fc.integer(),
  ).map(([width, height, seed]) => {
    const random = seeded(seed);
    const cells = Array.from({ length: width * height }, () =>
      symbols[random(symbols.length)]);
    const holding = (symbol) =>
      cells.flatMap((found, cell) =>
        found === symbol ? [cell] : []
      );
    return {
      width,
      height,
      mines: holding("*"),
      suits: holding("S"),
      detectors: holding("D"),
    };
  }).filter(({ width, height, mines }) =>
    mines.length > 0 && mines.length < width * height
  );

function expectSound({ layout, problem }) {
  if (problem) expect(JSON.stringify(problem)).not.toContain(":null");
  else expect(read(writeText(layout), true)).toEqual({ layout });
}

test("a file may have 2 MB, and not a byte more", () => {
  const full = "*.\n..".padStart(MAX_BOARD_BYTES, "\n");
  expect(picture(full)).toBe("*./..");
  expect(picture(full + "\n")).toEqual({
    kind: "too-large",
  });
});

test.each([
  ["picture", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"],
  ["picture", "\xff\xd8\xff\xe0\0\x10JFIF\0\x01"],
  ["picture", "RIFF\x24\0\0\0WEBPVP8 "],
  ["archive", "PK\x03\x04\x14\0\0\0board.txt"],
  ["archive", "\x1f\x8b\x08\0\0\0\0\0"],
  ["document", "PK\x03\x04\x14\0\0\0[Content_Types].xml"],
  ["document", "{\\rtf1\\ansi\n*.\n..}"],
  ["pdf", "%PDF-1.7\n"],
  ["markup", "<!DOCTYPE html>\n*.\n.."],
  ["binary", "\x7fELF\x02\x01\x01\0\0\0"],
])("a file of another kind is refused as such: %s", (_, start) => {
  expect(picture(bytes(start))).toEqual({ kind: "not-text" });
});

test("what is written is read back the same", async () => {
  await check(100, layouts(100, "*...SD"), (layout) => {
    expect(read(writeText(layout), true)).toEqual({ layout });
    expect(read(writeMbf(layout))).toEqual({
      layout: { ...layout, suits: [], detectors: [] },
    });
  });
});

test("one mistyped cell never loses a row", async () => {
  const typos = fc.constantFrom(..."q#9?/,' 雷=`~\x01", "");
  await check(
    3000,
    layouts(6, "*..SD"),
    fc.nat(),
    typos,
    (layout, place, typo) => {
      const text = [...writeText(layout)];
      const cell = place % (layout.width * layout.height);
      text[cell + Math.floor(cell / layout.width)] = typo;
      expect(read(text.join(""), true)).toHaveProperty("problem");
    },
  );
});

test("an MBF cut anywhere after its header is cut short", async () => {
  await check(500, layouts(40, "*...."), fc.nat(), (layout, place) => {
    const whole = writeMbf(layout);
    const found = 4 + place % (whole.length - 4);
    expect(picture(whole.subarray(0, found))).toEqual({
      kind: "cut-short",
      unit: "bytes",
      expected: whole.length,
      found,
    });
  });
});

test("random bytes and random text give a problem or a sound board", async () => {
  const unit = fc.constantFrom(..."**..\n\n\r,\t 019xSD-q:#u…雷");
  const inputs = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    fc.string({ unit, maxLength: 30 }),
  );
  await check(5000, inputs, (input) => expectSound(read(input, true)));
});

test("damaged files give a problem or a sound board", async () => {
  const files = fc.constantFrom(
    Buffer.from("Mine 4x3\n*,.,.,S\n.,.,*,.\n.,D,.,*\n"),
    Buffer.from("\ufeff*..\r\n.*.\r\n", "utf16le"),
    Buffer.from([4, 3, 0, 3, 0, 0, 2, 1, 3, 2]),
    Buffer.from("9x9n10:3,0,m36a725c1d7194d809fbe8"),
    Buffer.from(RAWVF),
  );
  const edit = fc.tuple(
    fc.nat(),
    fc.constantFrom(0, 1, 1, 1000),
    fc.uint8Array({ maxLength: 2 }),
  );
  await check(5000, files, fc.array(edit, { maxLength: 3 }), (file, edits) => {
    const damaged = [...file];
    for (const [place, removed, added] of edits) {
      damaged.splice(place % (damaged.length + 1), removed, ...added);
    }
    expectSound(read(damaged, true));
  });
});

// A scan that is quadratic would run into the test's time limit.
test.each(["\n", "\r", "*", "*\n", "a\n", "1", ", ", "9x9:", "…", "\u0301"])(
  "2 MB of %j is refused, whatever it follows",
  (unit) => {
    for (const start of ["", "9x9:3,0,m", "RawVF_Version: 1\nWidth: "]) {
      const input = Buffer.alloc(MAX_BOARD_BYTES, unit);
      input.write(start);
      expect(read(input)).toHaveProperty("problem");
    }
  },
);
