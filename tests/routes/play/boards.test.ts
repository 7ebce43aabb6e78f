import { describe, expect, test } from "vitest";
import { avf } from "../../engine/formats/recordings.ts";
import { testApp } from "../../support/app.ts";
import { upload } from "../replays/upload.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  CHINESE,
  englishIn,
  ITEMS,
  newGame,
  text,
} from "../support.ts";

const MBF = [5, 4, 0, 3, 3, 0, 1, 2, 4, 3];
const RAWVF =
  "RawVF_Version: Rev5\r\nWidth: 5\r\nHeight: 4\r\nMines: 3\r\nBoard:\r\n" +
  "000*0\r\n00000\r\n0*000\r\n0000*\r\nEvents:\r\n0.00 start\r\n";

/** The bring form, with text pasted or with bytes as a file. */
function brought(input) {
  const form = new FormData();
  const isPasted = typeof input === "string";
  form.set("bring", "on");
  form.set("board", isPasted ? input : "");
  form.set(
    "file",
    isPasted ? new File([], "") : new File([new Uint8Array(input)], "a.txt"),
  );
  return form;
}
const bytes = (string) => [...string].map((each) => each.charCodeAt(0));

test.each([
  ["pasted text", BOARD.join("\r\n")],
  [
    "text as people type it",
    "My board\n\no o o x o\n- - - - -\n_ X _ _ _\no o o o *",
  ],
  ["a game ID", "5x4:u10101"],
  ["a text file", bytes(BOARD.join("\n"))],
  ["a UTF-16 file", [
    255,
    254,
    ...bytes(BOARD.join("\n")).flatMap((b) => [b, 0]),
  ]],
  ["an MBF file under another name", MBF],
  ["a RAWVF file", bytes(RAWVF)],
  ["an AVF file", avf({ rows: BOARD })],
  ["a link", "https://example.org/#/game?b=54&m=2081"],
])("%s is played as it is, with no safe first cell", async (_, input) => {
  const me = (await testApp()).player();
  const { location } = await me.post("/games", brought(input));
  const page = await me.submit(`${location}/moves`, { cell: "D1" });
  expect(page.picture()).toEqual(["...X.", ".....", ".*...", "....*"]);
});

test("a game ID's start cell is told and marked until the game begins", async () => {
  const { page, move } = await newGame({ board: "5x4:1,0,u10101" });
  const html = await page();
  expect(html.said()).toBe("Start at B1.");
  expect(attribute(html, "[autofocus]", "aria-label"))
    .toBe("B1, hidden, start here");
  expect((await move("C2")).find("[data-ring]")).toBeNull();
});

test.each([
  [" ", "We couldn’t find a board there."],
  [[], "We couldn’t find a board there."],
  ["*..\n...\n..", "Line 3: This row has 2 cells, but every row needs 3."],
  ["*..\n...\n.#.", "Line 3: We don’t know what “#” means here."],
  ["*..\n...\n.\u00ad.", "Line 3: We don’t know what U+00AD means here."],
  [
    "*.\n.S",
    "Line 2: S is a blast suit or a detector. To use those, set the mode to Secret Weapons.",
  ],
  ["*..", "This board is 3 × 1. Each side must be 2 to 100 cells long."],
  ["..\n..", "needs at least one mine."],
  [
    "**\n**",
    "The board needs at least one safe cell. Write safe cells as dots.",
  ],
  ["*001\n0010", "Line 1: The cell in column 4 shows 1, but touches 0 mines."],
  ["5x4:u10101\n5x4:u10101", "Line 2: There’s more text after the board."],
  ["9x9n10#12345", "Line 1: This ID doesn’t say where the mines are."],
  ["5x4:3,0,u10101", "The start cell is a mine: column 4, row 1."],
  [MBF.slice(0, 8), "The board is incomplete: it stops after 8 of 10 bytes."],
  [[5, 4, 0, 2, 1, 1, 1, 1], "A mine is listed twice: column 2, row 2."],
  [
    bytes(RAWVF.replace("Mines: 3", "Mines: 4")),
    "mines is 4, but we count 3.",
  ],
  [bytes(RAWVF.replace("Width: 5", "")), "“Width” is missing"],
  [bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "We can’t read this kind of file."],
  [bytes("*rmv\0\x01\0\0\x10\0"), "This RMV file is incomplete."],
  [bytes("\x11Minesweeper Clone"), "This is an MVF file"],
])("a board that cannot be read names its cause (%#)", async (input, cause) => {
  const { player } = await testApp();
  const page = await player().post("/games", brought(input));
  expect(page.status).toBe(400);
  expect(text(page.find("#mistake"))).toContain(cause);
  const isPasted = typeof input === "string";
  expect(attribute(page, "[autofocus]", "name")).toBe(
    isPasted ? "board" : "file",
  );
  expect(text(page.find("textarea")).replaceAll("\r", ""))
    .toBe(isPasted ? input.trim() : "");
  const chinese = await player(CHINESE).post("/games", brought(input));
  chinese.find("textarea").remove();
  expect(englishIn(chinese)).toEqual([]);
});

test("a file beside pasted text is refused, and the text is kept", async () => {
  const me = (await testApp()).player();
  const page = await me.post(
    "/games",
    upload(Uint8Array.from(MBF), { board: "2x2:u8" }),
  );
  expect([page.status, text(page.find("textarea"))]).toEqual([400, "2x2:u8"]);
  expect(text(page.find("#mistake"))).toMatch(/both text and a file/);
});

test.each(["/games", "/replays"])(
  "%s states its limit as 2 MB",
  async (path) => {
    const me = (await testApp()).player();
    const page = await me.post(path, upload(new Uint8Array(3_000_000)));
    expect([page.status, text(page.find("#mistake"))])
      .toEqual([
        413,
        "That’s too large. A board or a recording can be up to 2 MB.",
      ]);
  },
);

describe("downloads", () => {
  test("an ended game gives anyone its board as text and as MBF", async () => {
    const { move, path, player } = await newGame({ board: BOARD });
    const links = (await move("D1")).all("a[download]").map(({ href }) => href);
    expect(links).toEqual([`${path}/board.txt`, `${path}/board.mbf`]);
    const [txt, mbf] = await Promise.all(links.map((to) => player().get(to)));
    expect(txt.text.trim().split("\n")).toEqual(BOARD);
    expect([...mbf.bytes]).toEqual(MBF);
    expect(mbf.headers.get("Content-Disposition"))
      .toMatch(/^attachment; filename=".+\.mbf"$/);
  });

  test.each([
    [{ board: "5x4:1,0,u10101" }, "B1"],
    [{ no_guess: "on" }, "A2"],
  ])("the text keeps the start cell of %j", async (fields, start) => {
    const { move, me, path } = await newGame(fields);
    await move("A2; end");
    const board = (await me.get(`${path}/board.txt`)).text;
    expect((await me.submit("/games", { board })).said())
      .toBe(`Start at ${start}.`);
  });

  test("a round's text keeps its items", async () => {
    const { move, me, path } = await newGame({ ...ARCADE, board: ITEMS });
    await move("end");
    expect((await me.get(`${path}/board.txt`)).text.trim().split("\n"))
      .toEqual(ITEMS);
  });
});
