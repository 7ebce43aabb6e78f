import { describe, expect, test } from "vitest";
import { wrap } from "../../store/database/record.ts";
import { gameCodec } from "../../store/games/game-record.ts";
import { testApp } from "../support/app.ts";
import { kvWithFile } from "../support/kv-file.ts";
import { seeded } from "../support/random.ts";
import { dealtGame, range, wonGame } from "./playing.ts";
import { dump, memoryKv } from "./tapped-kv.ts";

const seed = Number(Deno.env.get("FUZZ_SEED") ?? 1);
const times = Number(Deno.env.get("FUZZ_TIMES") ?? 1);

/** A record of each kind, and for each the requests that need it. */
async function world(kv) {
  const app = await testApp({ kv });
  const { stored } = app;
  const [ada, stranger] = [app.player(), app.player()];
  const listed = await wonGame(ada, stored);
  await ada.post(`/games/${listed}/score`, { name: "Ada" });
  const won = await dealtGame(ada, stored, { level: "ten" });
  await ada.move(won.id, `flag${` ${won.mines[0]}`.repeat(150)}`);
  await ada.move(won.id, won.safe.join(" "));
  const lost = await dealtGame(ada, stored);
  await ada.move(lost.id, lost.mines[0]);
  await ada.post("/daily");
  const arcade = { mode: "arcade", name: "Ada" };
  const round = (await dealtGame(ada, stored, arcade)).id;
  const fresh = await ada.start();
  const running = (await dealtGame(ada, stored)).id;
  const { player } = await stored.game(listed);

  const get = (path) => () => ada.get(path);
  const post = (path, fields) => () => ada.post(path, fields);
  const end = post(`/games/${running}/moves`, { command: "end" });
  const score = (id) => post(`/games/${id}/score`, { name: "Eve" });
  const playing = (id) => [
    get(`/games/${id}`),
    get(`/games/${id}/clock?seen=0`),
    post(`/games/${id}/moves`, {
      command: "A1; hint; odds; status; c A1; end",
    }),
  ];
  const replay = (id) => [
    get(`/games/${id}/replay?move=2`),
    post("/games", { retry: id }),
  ];
  const ended = (id) => [get(`/games/${id}`), ...replay(id)];
  const first = async (...prefix) => (await dump(kv, prefix))[0].key;
  const needs = {
    "a game not yet dealt": [["game", fresh], playing(fresh)],
    "a running game": [["game", running], playing(running)],
    "an arcade round": [["game", round], playing(round)],
    "a lost game": [["game", lost.id], ended(lost.id)],
    "a won game": [["game", won.id], [...ended(won.id), score(won.id)]],
    "a chunk of moves": [["moves", won.id, 0], [
      ...replay(won.id),
      score(won.id),
    ]],
    "a player": [["player", player], [
      get("/"),
      get("/goodbye"),
      get("/daily"),
      post("/games"),
      post("/daily"),
      end,
    ]],
    "statistics": [["stats", player, "beginner"], [get("/stats"), end]],
    "a player's best": [["best", player, "beginner"], [
      get("/leaderboard"),
      score(listed),
    ]],
    "a table's row": [await first("ranking", "beginner", "all"), [
      get("/leaderboard"),
    ]],
    "the daily board": [await first("daily"), [
      () => stranger.submit("/daily"),
    ]],
  };
  return { ...app, ada, needs, round, running, first };
}

const KINDS = [
  "a game not yet dealt",
  "a running game",
  "an arcade round",
  "a lost game",
  "a won game",
  "a chunk of moves",
  "a player",
  "statistics",
  "a player's best",
  "a table's row",
  "the daily board",
];

const ODD = [
  ...[null, undefined, true, "", "x".repeat(3000), [], {}, 1n, new Date(0)],
  ...[-1, 0, 1, 2, 0.5, 80, 100, 10_000, 2 ** 53 - 1, NaN],
  ...["arcade", "expert", "custom", "daily", "won", "playing", "paused"],
];

/** A copy with one field or one byte changed. */
function mutated(value, random) {
  if (value instanceof Uint8Array && value.length > 0 && random(8) > 0) {
    if (random(6) === 0) return value.slice(0, -1);
    const at = random(value.length);
    return value.with(at, value[at] ^ 1 << random(8));
  }
  const isTree = Object(value) === value && !(value instanceof Uint8Array);
  const keys = isTree ? Object.keys(value) : [];
  if (keys.length === 0 || random(12) === 0) return ODD[random(ODD.length)];
  const key = keys[random(keys.length)];
  const copy = structuredClone(value);
  copy[key] = mutated(value[key], random);
  return copy;
}

async function expectRefused(kv, requests, words, refusal = 409) {
  const before = await dump(kv);
  for (const request of requests) {
    const { status, text } = await request();
    expect([status, text.includes(words)]).toEqual([refusal, true]);
  }
  expect(await dump(kv)).toEqual(before);
}

describe.each(KINDS)("%s", (kind) => {
  test("that is newer or damaged is refused in words, and nothing is written", async () => {
    const { kv, needs, logged } = await world(await memoryKv());
    const [key, requests] = needs[kind];
    const { value } = await kv.get(key);
    await kv.set(key, { ...value, format: value.format + 1 });
    await expectRefused(kv, requests, "from a newer version", 503);
    expect(logged.at(-1)).toContain(`A stored ${key[0]} record is newer.`);
    for (
      const damaged of [
        null,
        { ...value, format: "1" },
        { ...value, expiresAt: null },
        { ...value, data: [] },
      ]
    ) {
      await kv.set(key, damaged);
      await expectRefused(kv, requests, "is damaged");
    }
  });

  test(
    "with any field or byte changed never brings a 5xx, and stays as it is if refused",
    {
      timeout: times * 60_000,
    },
    async () => {
      const { kv, needs, logged } = await world(await memoryKv());
      const [key, requests] = needs[kind];
      const sound = await dump(kv);
      const { value } = await kv.get(key);
      const random = seeded(seed);
      for (const _ of range((key[0] === "game" ? 40 : 12) * times)) {
        const restore = kv.atomic();
        for (const entry of await dump(kv)) restore.delete(entry.key);
        for (const entry of sound) restore.set(entry.key, entry.value);
        const data = mutated(value.data, random);
        await restore.set(key, { ...value, data }).commit();

        for (const [n, request] of requests.entries()) {
          const before = await kv.get(key);
          const { status, text } = await request();
          expect(status, logged.at(-1)).toBeLessThan(500);
          if (!text.includes("is damaged")) continue;
          expect((await kv.get(key)).versionstamp).toBe(before.versionstamp);
          if (n === 0) break;
        }
      }
    },
  );
});

test.each(KINDS.filter((kind) => kind !== "a chunk of moves"))(
  "%s with a field of a later release is not written over",
  async (kind) => {
    const { kv, needs } = await world(await memoryKv());
    const [key, requests] = needs[kind];
    const { value } = await kv.get(key);
    const data = Array.isArray(value.data)
      ? [...value.data, ...Array(20).fill(null), "later"]
      : { ...value.data, later: true };
    await kv.set(key, { ...value, data });
    await expectRefused(kv, requests, "from a newer version", 503);
  },
);

test("bytes that KV itself cannot read are called damaged, not an outage", async () => {
  const { kv, file } = await kvWithFile();
  const { needs } = await world(kv);
  file.exec("update kv set v = x'ff0f6f22'");
  const rows = () => file.prepare("select * from kv").all();
  const before = rows();
  for (const request of Object.values(needs).flatMap(([, each]) => each)) {
    expect((await request()).text).toContain("is damaged");
  }
  expect(rows()).toEqual(before);
});

test("a game under another game's id is damaged, and the other is not written over", async () => {
  const { kv, needs, round } = await world(await memoryKv());
  const [key, requests] = needs["a running game"];
  await kv.set(key, (await kv.get(["game", round])).value);
  await expectRefused(kv, requests, "is damaged");
});

test.each([
  ["open cells but no mines", "a running game", () => ({ field: undefined })],
  ["a last cell off the board", "a running game", () => ({ lastCell: 81 })],
  ["more moves than it holds", "a running game", () => ({ moves: 2 })],
  ["a result, though it runs", "a lost game", () => ({ status: "playing" })],
  ["time beyond its limit", "an arcade round", () => ({ elapsedMs: 70_001 })],
  ["detectors never found", "an arcade round", () => ({ detectorsSpent: 2 })],
  [
    "a shape that its level can never be dealt on",
    "a game not yet dealt",
    ({ options }) => ({ options: { ...options, level: "expert" } }),
  ],
])("a game with %s is damaged", async (_, kind, change) => {
  const { kv, needs, stored } = await world(await memoryKv());
  const [key, requests] = needs[kind];
  const saved = await stored.game(key[1]);
  const game = { ...saved.game, ...change(saved.game) };
  await kv.set(key, wrap({ ...saved, game }, gameCodec));
  await expectRefused(kv, requests, "is damaged");
});

test("a game with a chunk missing has no replay, and enters no table", async () => {
  const { kv, needs } = await world(await memoryKv());
  const [key, requests] = needs["a chunk of moves"];
  await kv.delete(key);
  await expectRefused(kv, requests, "is damaged");
});

test("a damaged game does not shut its player out of the others", async () => {
  const { kv, ada, running } = await world(await memoryKv());
  await kv.set(["game", running], "damaged");
  expect((await ada.get("/")).status).toBe(200);
  expect((await ada.submit("/games")).gameStatus()).toBe("ready");
});

test("the lists that point to games work by their keys, whatever the values are", async () => {
  const { kv, ada, clock, first, round } = await world(await memoryKv());
  await kv.set(await first("due"), "damaged");
  await kv.set(await first("owned"), "damaged");
  clock.now += 70_000;
  const table = await ada.get("/leaderboard?table=arcade");
  expect(table.find("[data-rank]").getAttribute("data-game")).toBe(round);
  await ada.post("/erase", { confirm: "on" });
  expect((await dump(kv)).map(({ key }) => key[0])).toEqual(["daily"]);
});
