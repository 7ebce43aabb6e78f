import { Buffer } from "node:buffer";
import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import {
  eraseRecordings,
  moveRecordings,
} from "../../../store/replays/recordings.ts";
import {
  DEVICE,
  evf,
  rawvf,
  ROWS,
  WIN,
  WRITERS,
} from "../../engine/formats/recordings.ts";
import { ORIGIN, testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import {
  attribute,
  CHINESE,
  englishIn,
  entriesOf,
  figures,
  press,
  text,
} from "../support.ts";
import { upload } from "./upload.ts";

async function brought(file = evf(4), headers) {
  const world = await testApp();
  const me = world.player(headers);
  const path = (await me.post("/replays", upload(file))).location;
  return { ...world, me, path };
}

const recorded = async (kv) =>
  (await entriesOf(kv)).filter(({ key }) => key[0] !== "player");

const listed = async (player) =>
  (await player.get("/replays")).all("[data-recording] a").map(text);
const ownerOf = async (kv, path) =>
  (await kv.get(["recording", path.split("/")[2]])).value.data.player;

test("a recording plays in the viewer, with its figures and review", async () => {
  const { player, path } = await brought();
  const page = await player().get(`${path}?move=99`);
  expect(page.said()).toBe(
    "Move 8 of 8. C1: 1. Ada won in 1.500 seconds.",
  );
  expect(attribute(page, "#ending", "data-result")).toBe("won");
  expect(figures(page, "#ending")).toEqual({
    Time: "1.500 s",
    "3BV": "4",
    "3BV/s": "2.67",
    Clicks: "9",
    Efficiency: "44%",
  });
  expect(["left-clicks", "right-clicks", "chords"].map(page.value)).toEqual([
    5,
    2,
    2,
  ]);
  expect(page.all("#wasted :is(summary, li, p)").map(text)).toEqual([
    "Wasted clicks 3",
    "Move 5 The click on E1 changed nothing.",
    "Move 6 The click on A1 changed nothing.",
    "1 click missed the board.",
  ]);
});

test.each([
  [
    "lost",
    "0 lc A4; 0 lr A4; 5 lc A1; 500 lr A1",
    /Mine at A1\. Game over\. .*[A-E]\d was provably safe\.$/,
  ],
  ["unfinished", "0 lc A4; 0 lr A4; 500 rc A1", /with the game unfinished\.$/],
])(
  "a game that is %s says so, and estimates its time",
  async (result, events, said) => {
    const { me, path } = await brought(rawvf({ events }));
    const page = await me.get(`${path}?move=2`);
    expect(attribute(page, "#ending", "data-result")).toBe(result);
    expect(page.said()).toMatch(said);
    expect(figures(page, "#ending")["Est. time"]).toBe("2.0 s");
  },
);

test("only it, its listing and its player are stored: no rank, no result and no device", async () => {
  const entries = await entriesOf((await brought()).kv);
  expect(entries.map(({ key }) => key[0])).toEqual([
    "player",
    "recording",
    "recordings",
  ]);
  expect(Buffer.from(serialize(entries)).includes(DEVICE)).toBe(false);
});

test("a name stays text", async () => {
  const name = '<img src="x">&amp;';
  const { me, path } = await brought(evf(4, { name }));
  const page = await me.get(`${path}?move=9`);
  const frames = await me.get(`${path}/frames`);
  expect([text(page.find("h1 bdi")), ...await listed(me)]).toEqual([
    name,
    name,
  ]);
  expect(page.text + frames.text).not.toContain("<img");
});

test("its board can be played, from where its game began", async () => {
  const { me, path } = await brought();
  const page = await press(me, await me.get(path), "Play this board");
  expect(page.said()).toBe("Start at A4.");
});

test("a file that is sent twice is one recording, which only its owner removes", async () => {
  const { me, player, path, kv } = await brought();
  expect((await me.post("/replays", upload(evf(4)))).location).toBe(path);
  expect((await player().post(`${path}/remove`)).status).toBe(404);
  expect([await listed(me), await listed(player())]).toEqual([["Ada"], []]);
  const question = await press(me, await me.get(path), "Remove");
  const page = await press(me, question, "Remove");
  expect(text(page.find(".done"))).toBe("The recording is removed.");
  expect(await recorded(kv)).toEqual([]);
  for (const part of ["", "/frames"]) {
    expect((await me.get(path + part)).status).toBe(404);
  }
});

test("it goes with its owner's erasure", async () => {
  const { me, kv } = await brought();
  await me.post("/erase", { confirm: "on" });
  const kinds = (await entriesOf(kv)).map(({ key }) => key[0]);
  expect(kinds.filter((kind) => kind.startsWith("recording"))).toEqual([]);
});

test("it expires with the games of its day", async () => {
  const { me, path, clock } = await brought();
  clock.now += 90 * DAY_MS - 1;
  expect((await me.get(path)).status).toBe(200);
  clock.now += 1;
  expect([(await me.get(path)).status, await listed(me)]).toEqual([404, []]);
});

test("the newest 100 are kept, and erasure takes them all", async () => {
  const { me, path, clock, kv } = await brought();
  const owner = await ownerOf(kv, path);
  for (let i = 1; i <= 100; i++, clock.now++) {
    await me.post("/replays", upload(evf(4, { name: `No. ${i}` })));
  }
  const names = await listed(me);
  expect([names.length, names[0]]).toEqual([100, "No. 100"]);
  expect(await recorded(kv)).toHaveLength(200);
  await eraseRecordings(patientDatabase(kv).at(clock.now), owner);
  expect(await recorded(kv)).toEqual([]);
});

test("recordings move to another player, once, and keep their dates", async () => {
  const { me, player, path, clock, kv } = await brought();
  const other = player();
  clock.now += DAY_MS;
  const own = await other.post("/replays", upload(evf(4, { name: "Bo" })));
  const [from, to] = [await ownerOf(kv, path), await ownerOf(kv, own.location)];
  for (const _ of [1, 2]) {
    await moveRecordings(patientDatabase(kv).at(clock.now), from, to);
  }
  expect([await listed(me), await listed(other)]).toEqual([[], ["Bo", "Ada"]]);
  expect((await other.get(path)).status).toBe(200);
  clock.now += 89 * DAY_MS;
  expect(await listed(other)).toEqual(["Bo"]);
});

test("the largest recording fits in a record", async () => {
  const rows = Array(100).fill(".*".padEnd(100, "."));
  const waits = Array.from({ length: 9999 }, (_, i) => i < 5190 ? 16_384 : 128);
  let ms = 0;
  const events = "0 lc A1; 0 lr A1;" +
    waits.map((wait) => `${ms += wait} mr A100`).join(";");
  const { me, path } = await brought(
    rawvf({ rows, events, name: "𠮷".repeat(100) }),
  );
  expect((await me.get(path)).value("chords")).toBe(9999);
});

test("a damaged recording is refused, and its owner keeps the rest", async () => {
  const { me, path, kv } = await brought();
  await me.post("/replays", upload(evf(4, { name: "Bo" })));
  for (const { key } of await entriesOf(kv)) {
    if (path.endsWith(key.at(-1))) await kv.set(key, { format: 1, data: 7 });
  }
  expect([(await me.get(path)).status, await listed(me)]).toEqual([409, [
    "Bo",
  ]]);
});

test.each([
  [upload(evf(3).subarray(0, 99)), 400, "This EVF file is incomplete."],
  [upload(evf(3, { mode: 12 })), 400, "under different rules"],
  [upload(Buffer.alloc(2 ** 21 + 1)), 413, "up to 2 MB"],
  [upload(evf(3), { board: "*.\n.." }), 400, "both text and a file"],
  [{ board: ROWS.join("\n") }, 400, "just a board"],
  [{}, 400, "We couldn’t find a recording there."],
])(
  "a refusal names its cause, and keeps the text (%#)",
  async (form, status, cause) => {
    const { player } = await testApp();
    const page = await player().post("/replays", form);
    expect(page.status).toBe(status);
    expect(text(page.find("#mistake"))).toContain(cause);
    expect(text(page.find("textarea")).replaceAll("\r", ""))
      .toBe(form.board ?? form.get?.("board") ?? "");
    expect(englishIn(await player(CHINESE).post("/replays", form))).toEqual([]);
  },
);

test("nothing of a recording is left in English", async () => {
  const { me, path } = await brought(evf(4, { name: "" }), CHINESE);
  const paths = [
    "/replays",
    `${path}?move=3&odds=on`,
    "/replays/0123456789abcdef",
  ];
  for (const each of paths) expect(englishIn(await me.get(each))).toEqual([]);
});

test("Remove asks first, and the recording can be kept", async () => {
  const { me, player, path } = await brought();
  const question = await press(me, await me.get(path), "Remove");
  expect(text(question.find("h1"))).toBe("Remove this recording?");
  expect(attribute(question, "[autofocus]", "href")).toBe(path);
  expect(await listed(me)).toEqual(["Ada"]);
  expect((await player().get(`${path}/remove?ask=on`)).status).toBe(404);
});

test("the question before a removal is asked in Chinese too", async () => {
  const { me, path } = await brought(evf(4, { name: "小雷" }), CHINESE);
  const question = await press(me, await me.get(path), "删除");
  expect(text(question.find("h1"))).toBe("要删除这段录像吗？");
  expect(englishIn(question)).toEqual([]);
});

test("a program's post without a body removes at once", async () => {
  const { me, path } = await brought();
  const init = { method: "POST", headers: { Origin: ORIGIN } };
  expect((await me.request(`${path}/remove`, init)).location)
    .toBe("/replays?done=removed");
  expect(await listed(me)).toEqual([]);
});

test.for(Object.keys(WRITERS))(
  "the board of a recording in %s starts where its player did",
  async (format) => {
    const { player } = await testApp();
    const page = await player().submit("/games", upload(WRITERS[format]({})));
    expect(page.said()).toBe("Start at A4.");
  },
);

test.for([
  [
    "a click on a flag",
    "0 rc E1; 0 rr E1; 1 lc E1; 1 lr E1; 2 lc A4; 2 lr A4",
    15,
  ],
  ["a mine", "0 lc A1; 0 lr A1; 1 lc A4; 1 lr A4", undefined],
  ["no click", "0 mv A4", undefined],
])("%s is no start cell", async ([, events, start]) => {
  const { player, stored } = await testApp();
  const id = await player().start({ board: String(rawvf({ events })) });
  expect((await stored.game(id)).game.options.source.start).toBe(start);
});

test.for([
  [4, true, "won"],
  [3, true, "won"],
  [4, false, "unfinished"],
  [2, true, "unfinished"],
])(
  "an EVF %d with question marks set to %s is %s",
  async ([version, marks, result]) => {
    // Three right clicks leave A4 plain with question marks, and flagged without.
    const events = "0 rc A4; 0 rr A4; ".repeat(3) + WIN;
    const { me, path } = await brought(evf(version, { marks, events }));
    expect(attribute(await me.get(path), "#ending", "data-result")).toBe(
      result,
    );
  },
);
