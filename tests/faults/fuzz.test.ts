import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ORIGIN, testApp } from "../support/app.ts";
import { readCommands } from "../support/games.ts";
import { dealtGame, wonGame } from "./playing.ts";

// A long run: FUZZ_SEED=2 FUZZ_TIMES=50.
const seed = Number(Deno.env.get("FUZZ_SEED") ?? 1);
const times = Number(Deno.env.get("FUZZ_TIMES") ?? 1);
const timeout = times * 60_000;
const check = (runs, ...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed, numRuns: runs * times });

const oneOf = (words) => fc.constantFrom(...words.split(" "));

const junk = fc.oneof(
  fc.string(),
  fc.string({ unit: "binary" }),
  oneOf("__proto__ constructor toString null NaN -1 0 1e3 1.5 % %00 %ff ９"),
  fc.constantFrom("", " ", "\0", "\r\n", "\ud800", "<b>'\"", "9".repeat(400)),
  fc.constant("x".repeat(3000)),
);
const mostly = (sensible) =>
  fc.oneof({ arbitrary: sensible, weight: 5 }, { arbitrary: junk, weight: 1 });

const cell = oneOf("A1 b2 E5 I9 Ｃ４ c3 d7 h2 J1 A0 A10 ZZ9999");
const phrase = fc.oneof(
  fc.tuple(
    oneOf("open f q u c d flag chord detect around next previous"),
    fc.array(cell, { minLength: 1, maxLength: 2 }),
  ).map(([verb, cells]) => [verb, ...cells].join(" ")),
  fc.tuple(oneOf("row column"), oneOf("1 9 0 A i AA")).map((w) => w.join(" ")),
  oneOf("pause resume resume hint odds status"),
  cell,
);
const command = fc
  .array(fc.tuple(mostly(phrase), fc.constantFrom(";", ";", "；", "\n", ",")), {
    maxLength: 4,
  })
  .map((parts) => parts.flat().join(""));

const number = mostly(oneOf("1 2 3 9 12 100 101"));
const box = mostly(oneOf("on off"));
const name = mostly(fc.string({ unit: "grapheme" }));
const level = mostly(oneOf("beginner ten custom custom"));
const shape = { width: number, height: number, mines: number };
const board = mostly(
  fc.array(
    fc.string({ unit: oneOf(". . . * S D"), minLength: 3, maxLength: 3 }),
  )
    .map((rows) => rows.join("\n")),
);

function formsOf(ids) {
  const id = mostly(fc.constantFrom(...ids));
  const under = (end) => id.map((it) => `/games/${encode(it)}/${end}`);
  const form = (path, fields) =>
    fc.tuple(path, fc.record(fields, { requiredKeys: [] }));
  return fc.oneof(
    form(under("moves"), { command, key: junk, seen: number, button: junk }),
    form(under("moves"), {
      cell: mostly(cell),
      tool: mostly(oneOf("open flag detect")),
      key: mostly(oneOf("a-1 a-2 -1 a-999999999999999")),
    }),
    form(under("score"), { name }),
    form(fc.constant("/games"), {
      mode: mostly(oneOf("classic arcade")),
      limit: mostly(oneOf("70 none")),
      chain: box,
      no_guess: box,
      level,
      name,
      ...shape,
    }),
    form(fc.constant("/games"), {
      mode: oneOf("classic arcade"),
      bring: box,
      file: board,
      board,
      name,
    }),
    form(fc.constant("/games"), { retry: id }),
    form(fc.constant("/settings"), {
      theme: mostly(oneOf("dark system")),
      lang: mostly(oneOf("zh auto")),
      cell_size: mostly(fc.constant("medium")),
      whole: box,
      clock: box,
      level,
      ...shape,
    }),
    form(fc.constant("/erase"), { confirm: junk }),
    form(fc.constant("/daily"), { day: junk }),
  );
}

const encode = (text) => encodeURIComponent(text.toWellFormed());
const headerText = (text) => text.replace(/[^ -~\xa0-\xff]/g, "");
const htmx = fc.constantFrom({}, { "HX-Request": "true" });

/** A player with a game in each state, and a check on any reply. */
async function target() {
  const { player, stored, logged } = await testApp();
  const ada = player();
  const arcade = { mode: "arcade", name: "Ada" };
  const ids = [
    await ada.start(),
    await wonGame(ada, stored),
    await wonGame(ada, stored, arcade),
    (await dealtGame(ada, stored)).id,
    (await dealtGame(ada, stored, arcade)).id,
  ];
  const statuses = new Set();
  async function send(path, init) {
    const reply = await ada.request(path, init);
    statuses.add(reply.status);
    expect(logged).toEqual([]);
    expect(reply.status).toBeLessThan(500);
    if (reply.location) await send(reply.location);
  }
  const post = (path, body, headers) =>
    send(path, {
      method: "POST",
      body,
      headers: { Origin: ORIGIN, ...headers },
    });
  return { ada, ids, send, post, statuses };
}

test("any text is read as commands on the board, or is refused with a reason", {
  timeout,
}, async () => {
  const side = fc.integer({ min: 2, max: 100 });
  await check(2000, fc.oneof(command, junk), side, side, (text, w, h) => {
    const read = readCommands(text, { width: w, height: h });
    if (!Array.isArray(read)) expect(read.why).toBeTypeOf("string");
    for (const { ask, cell, line } of Array.isArray(read) ? read : []) {
      const [place, places] = line === undefined
        ? [cell ?? 0, w * h]
        : [line, ask === "row" ? h : w];
      expect(Number.isInteger(place) && place >= 0 && place < places)
        .toBe(true);
    }
    return Promise.resolve();
  });
});

test("no values in a form bring a 500", { timeout }, async () => {
  const { ids, post, statuses } = await target();
  await check(
    500,
    formsOf(ids),
    htmx,
    ([path, fields], headers) =>
      post(path, new URLSearchParams(fields), headers),
  );
  expect([...statuses].sort()).toEqual([200, 303, 400, 404, 409]);
});

test("nor do files in place of text, repeated fields or lists", {
  timeout,
}, async () => {
  const { ids, post } = await target();
  const twists = [
    (form, key, value) => form.append(key, value),
    (form, key, value) => form.append(key, new File([value], value)),
    (form, key, value) => form.append(`${key}[]`, value),
    (form, key, value) => form.append(`${key}.${value}`, value),
    (form, key, value) => form.append(value, key),
    (form, key, value) => [value, value].forEach((v) => form.append(key, v)),
  ];
  const picks = fc.array(fc.nat(twists.length - 1), { minLength: 3 });
  await check(300, formsOf(ids), picks, htmx, ([path, fields], picked, hx) => {
    const form = new FormData();
    Object.entries(fields).forEach(([key, value], n) =>
      twists[picked[n] ?? 0](form, key, value)
    );
    return post(path, form, hx);
  });
});

test("nor do any bytes under any content type", { timeout }, async () => {
  const { ids, post } = await target();
  const type = mostly(fc.constantFrom(
    "application/x-www-form-urlencoded",
    "APPLICATION/X-WWW-FORM-URLENCODED; charset=utf-16",
    "multipart/form-data",
    "multipart/form-data; boundary=b",
    'multipart/form-data; boundary="',
    "application/json",
    "text/plain",
  )).map(headerText);
  const piece = fc.constantFrom(
    "--b\r\n",
    "\r\n--b--\r\n",
    'Content-Disposition: form-data; name="name"',
    '; filename="x"',
    "\r\n\r\n",
    "command=",
    "%E0%A4%A&",
    '{"command":1}',
  );
  const body = fc.oneof(
    fc.constant(undefined),
    fc.uint8Array(),
    fc.array(mostly(piece)).map((pieces) => pieces.join("")),
  );
  await check(
    300,
    formsOf(ids),
    type,
    body,
    ([path], type, body) => post(path, body, { "Content-Type": type }),
  );
});

test("nor does any address, query, cookie, header or method", {
  timeout,
}, async () => {
  const { ada, ids, send } = await target();
  const path = fc.oneof(
    oneOf("/ /new /daily /settings /stats /help /goodbye /leaderboard /health"),
    fc.tuple(
      mostly(fc.constantFrom(...ids)).map(encode),
      fc.constantFrom("", "/clock", "/replay", "/board.txt", "/board.mbf"),
    ).map(([id, end]) => `/games/${id}${end}`),
    junk.map((text) => `/static/x/${encode(text)}`),
    oneOf("/% /games/%E0%A4%A /games/%00/clock /static/%/%"),
  );
  const query = fc.array(fc.tuple(
    oneOf("lang table top move seen via tool at said done __proto__"),
    mostly(oneOf("zh arcade 100 1 3 999999 flag A1 a.b saved")).map(encode),
  )).map((pairs) => pairs.map((pair) => pair.join("=")).join("&"));
  const settings = fc.dictionary(
    oneOf("level width height mines lang theme cell_size clock __proto__"),
    fc.oneof(fc.jsonValue(), fc.nat(200), oneOf("custom zh")),
    { maxKeys: 3 },
  ).map((value) => encode(JSON.stringify(value)));
  const cookie = fc.tuple(
    mostly(fc.constant(ada.cookies.get("player"))),
    mostly(settings),
  ).map(([player, kept]) => headerText(`player=${player}; settings=${kept}`));
  const headers = fc.dictionary(
    oneOf("Accept-Language Accept-Encoding HX-Request Origin If-None-Match"),
    mostly(oneOf("true zh-CN,en;q=0.5 *;q=x br null")).map(headerText),
  );
  const method = oneOf("GET GET GET GET GET HEAD POST PUT DELETE OPTIONS");
  await check(
    500,
    fc.record({ path, query, cookie, headers, method }),
    ({ path, query, cookie, headers, method }) =>
      send(`${path}?${query}`, {
        method,
        headers: { ...headers, Cookie: cookie },
      }),
  );
});
