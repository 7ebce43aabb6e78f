// Writes small recordings, as the other programs would.
import { Buffer } from "node:buffer";
import { columnNamed } from "../../../engine/board/grid.ts";

/** Mines at A1, C2 and E4. A4 opens the lower left, and E1 the upper right. */
export const ROWS = ["*....", "..*..", ".....", "....*"];

/**
 * Events are "ms type cell", with RAWVF's types or EVF's numbers; `off` is
 * beside the board. This wins in 1.5 s: 5 left, 2 right and 2 chords.
 */
export const WIN = [
  "0 lc A4; 0 lr A4; 100 mv B2; 200 rc A1; 250 rr A1",
  "300 mc A2; 400 mr A2; 500 lc E1; 520 lr off; 600 lc E2; 700 lr E1",
  "800 lc E1; 900 lr E1; 1000 lc E2; 1100 lr A1",
  "1300 rc C2; 1400 lc C2; 1500 lr B2; 1510 rr B2",
].join(";");

const NUMBERS = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5, mc: 6, mr: 7 };
const AVF_TYPES = {
  mv: 1,
  lc: 3,
  lr: 5,
  rc: 9,
  rr: 17,
  mc: 33,
  mr: 65,
  sc: 11,
};

const u16 = (n) => [n >> 8 & 255, n & 255];
const u24 = (n) => [n >> 16 & 255, ...u16(n)];
const u32 = (n) => [n >>> 24, ...u24(n)];
const text = (value) => [...Buffer.from(value)];
const strings = (...all) => all.flatMap((each) => [...text(each), 0]);
const file = (...parts) => Buffer.from(parts.flat(Infinity));

function gameOf({ rows = ROWS, events = WIN, name = "Ada", px = 16, ...rest }) {
  const mines = rows.flatMap((line, row) =>
    [...line].flatMap((sign, column) => sign === "*" ? [[column, row]] : [])
  );
  const parsed = events.split(";").filter((each) => each.trim()).map(
    (event) => {
      const [ms, type, cell = "off"] = event.trim().split(" ");
      const [column, row] = cell === "off"
        ? [rows[0].length, 0]
        : [columnNamed(cell.match(/\D+/)[0]), cell.match(/\d+/)[0] - 1];
      return {
        ms: Number(ms),
        type,
        x: column * px + 3,
        y: (row + 1) * px - 1,
      };
    },
  );
  const size = { width: rows[0].length, height: rows.length };
  return { mode: 0, ...rest, ...size, rows, mines, events: parsed, name, px };
}

export function rawvf(options = {}) {
  const { width, height, mines, rows, events, name, px, ...rest } = gameOf(
    options,
  );
  return Buffer.from([
    "RawVF_Version: Rev6",
    `Player: ${name}`,
    `Width: ${width}\nHeight: ${height}\nMines: ${mines.length}`,
    `SquareSize: ${px}\nMarks: ${rest.marks ? "On" : "Off"}`,
    rest.header ?? "Mode: Classic",
    "Board:",
    ...rows.map((row) => row.replaceAll(".", "0")),
    "Events:\n0.000 start",
    ...events.map(({ ms, type, x, y }) =>
      `${(ms / 1000).toFixed(3)} ${type} (${x} ${y})`
    ),
    "",
  ].join("\n"));
}

export function avf(options = {}) {
  const { width, height, mines, events, name, marks } = gameOf(options);
  return file(
    [52, 9, 9, 9, 9, 6, width - 1, height - 1, u16(mines.length)],
    mines.map(([column, row]) => [row + 1, column + 1]),
    [91, 7, marks ? 17 : 127, 9, text("[3|1.2.2024.10:00|B7T9,99]"), 9, 9],
    events.map(({ ms, type, x, y }) => {
      const [high, low] = u16(Math.floor(ms / 1000) + 1);
      const hundredths = ms % 1000 / 10;
      return [AVF_TYPES[type], x >> 8, low, x, hundredths, y >> 8, high, y];
    }),
    Array(8).fill(0),
    ["cs=1\rSkin: 3.1\r", name, "\rMinesweeper Arbiter 0.52"].map(text),
  );
}

export const DEVICE = "device-4f1c9a";

export function evf(version, options = {}) {
  const { width, height, mines, rows, events, name, px, mode } = gameOf(
    options,
  );
  const bitmap = rows.join("").match(/.{1,8}/g).map((cells) =>
    parseInt(cells.replace(/./g, (c) => +(c === "*")).padEnd(8, "0"), 2)
  );
  const head = [
    [
      version,
      128 | 8,
      version >= 3 ? [options.marks ? 128 : 0] : [],
      height,
      width,
    ],
    [u16(mines.length), px, u16(mode), u16(7)],
  ];
  const numberOf = (type) => NUMBERS[type] ?? Number(type);
  if (version < 4) {
    return file(
      [head, u24(9), strings("Meta", name, "", "", "1", "2", "CN")],
      [version >= 2 ? strings(DEVICE) : [], bitmap],
      events.map((e) => [numberOf(e.type), u24(e.ms + 70), u16(e.x), u16(e.y)]),
      version % 2 === 0 ? 255 : Array(33).fill(0),
    );
  }
  return file(
    [head, u32(9), Array(18).fill(1), strings("Meta", "a", "b", name, "", "")],
    [u16(DEVICE.length), text(DEVICE), bitmap, u16(1), strings("figure")],
    events.map(({ ms, type, x, y }, i) => {
      const before = events[i - 1] ?? { ms: 0, x: 0, y: 0 };
      const waitMs = ms - before.ms;
      return [
        [255, u16(waitMs - waitMs % 100), 100, 0, 1, 1],
        [numberOf(type), waitMs % 100, u16(x - before.x), u16(y - before.y)],
      ];
    }),
    [200, 0, Array(10).fill(7), 201, 0, 7, 7, strings("x"), 92, 0],
    [0, u16(2), 7, 7],
  );
}

export function rmv(version, options = {}) {
  const { width, height, mines, events, name, px, mode, marks, preFlags } =
    gameOf(options);
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const sections = [
    ...version === 1 ? [text("3BV:7#")] : [],
    text("Vienna"),
    [u16(1), text(name).length, text(name)],
    [u32(1), width, height, u16(mines.length), mines],
    preFlags ? [u16(preFlags.length), preFlags] : [],
    [marks ? 1 : 0, 0, mode, 3, version === 1 ? 1 : [7, 0, px]],
    ...version === 2 ? [u16(0)] : [],
    [
      events.slice(1).map(({ ms, type, x, y }) => [
        [NUMBERS[type], u24(ms), 0, u16(x + left), u16(y + top)],
        [18, 1, 1, version === 1 ? [0, u32(5)] : [28, 0, 0]],
      ]),
      [16, u24(9)],
    ],
    [7, 7],
  ].map((section) => section.flat(Infinity));
  return file(
    [text("*rmv"), u16(version), version === 2 ? [1, 5] : [], u32(0)],
    sections.map((each, i) =>
      (i === sections.length - 2 ? u32 : u16)(each.length)
    ),
    sections,
  );
}

export const WRITERS = {
  RAWVF: rawvf,
  AVF: avf,
  ...Object.fromEntries([
    ...[0, 1, 2, 3, 4].map((n) => [`EVF ${n}`, (game) => evf(n, game)]),
    ...[1, 2].map((n) => [`RMV ${n}`, (game) => rmv(n, game)]),
  ]),
};
