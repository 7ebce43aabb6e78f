import jsQR from "jsqr";
import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { hashOf } from "../../../routes/http/caller.ts";
import { visiting } from "../../faults/playing.ts";
import { dump, memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  CHINESE,
  englishIn,
  entered,
  gamesOn,
  handle,
  lose,
  press,
  start,
  text,
  win,
} from "../support.ts";
import { codeOf, join } from "./pairing.ts";

async function paired(world) {
  const laptop = world.player({ "User-Agent": "X11; Linux Firefox/140" });
  const phone = world.player({
    "User-Agent": "iPhone; like Mac OS X Safari/604",
  });
  const game = await start(world, laptop);
  await game.move("E5");
  await join(phone, await codeOf(laptop));
  return { laptop, phone, game };
}

describe("pairing", () => {
  test("the other browser becomes the same player: records, name and running games", async () => {
    const world = await testApp();
    const [laptop, phone] = [world.player(), world.player()];
    const won = await entered(world, laptop, "Ada", 9000);
    const running = await start(world, laptop);
    await running.move("E5");
    const typed = (await codeOf(laptop)).toLowerCase().replace("-", " – ");
    expect(
      text((await phone.submit("/devices", { code: typed })).find("#done")),
    )
      .toContain("has joined");
    const home = await phone.get("/");
    expect([
      attribute(home, "#any-key", "href"),
      attribute(home, "[name=name]", "value"),
    ])
      .toEqual([running.path, "Ada"]);
    await win(handle(world, phone, running.id), 9500);
    expect(gamesOn(await laptop.get("/history"))).toEqual([running.id, won.id]);
  });

  test("the QR code holds the link, and opening that only asks", async () => {
    const world = await testApp();
    const page = await world.player().submit("/devices/pairing");
    const [size, zoom] = [Number(attribute(page, ".qr rect", "width")), 4];
    const side = size * zoom;
    const dark = new Set(
      attribute(page, ".qr path", "d").match(/(?<=M)\d+ \d+/g),
    );
    const pixels = Uint8ClampedArray.from(
      { length: 4 * side * side },
      (_, i) => {
        const [x, y] = [(i >> 2) % side, (i >> 2) / side].map((n) =>
          Math.floor(n / zoom)
        );
        return dark.has(`${x} ${y}`) ? 0 : 255;
      },
    );
    const link = jsQR(pixels, side, side).data;
    expect(link).toBe(
      `http://game.test/devices?code=${text(page.find("#code"))}`,
    );
    const [phone, before] = [world.player(), await dump(world.kv)];
    const asked = await phone.get(link);
    expect(await dump(world.kv)).toEqual(before);
    expect((await press(phone, asked, "Join")).find("#done")).not.toBeNull();
  });

  test("a code is good once, for ten minutes, and until the next is made", async () => {
    const world = await testApp();
    const me = world.player();
    const status = async (code) => (await join(world.player(), code)).status;
    const [replaced, used] = [await codeOf(me), await codeOf(me)];
    world.clock.now += 599_999;
    const twoAtOnce = await Promise.all([status(used), status(used)]);
    expect([await status(replaced), ...twoAtOnce.sort()]).toEqual([
      400,
      303,
      400,
    ]);
    const old = await codeOf(me);
    expect((await join(me, old)).text).toContain("already yours here");
    world.clock.now += 600_000;
    expect([await status(old), await status("")]).toEqual([400, 400]);
  });

  test("a code's page can be reloaded by its maker alone, while the code is new", async () => {
    const world = await testApp();
    const me = world.player();
    const { location } = await me.post("/devices/recovery");
    const shown = async (player) =>
      text((await player.get(location)).find("#code"));
    const code = await shown(me);
    expect(code).toMatch(/^(\w{4}-){4}\w{4}$/);
    expect([await shown(me), await shown(world.player())]).toEqual([
      code,
      undefined,
    ]);
    world.clock.now += 600_000;
    expect(await shown(me)).toBeUndefined();
  });
});

describe("the recovery code", () => {
  test("it is stored as a hash, works again and again, and can be replaced", async () => {
    const world = await testApp();
    const { me, id } = await entered(world, world.player(), "Ada", 9000);
    const code = await codeOf(me, "recovery");
    expect(JSON.stringify(await dump(world.kv)).replaceAll("-", ""))
      .not.toContain(code.replaceAll("-", ""));
    for (const days of [300, 3000]) {
      world.clock.now += days * DAY_MS;
      const fresh = world.player();
      await join(fresh, code);
      expect(gamesOn(await fresh.get("/history"))).toEqual([id]);
    }
    await codeOf(me, "recovery");
    expect((await join(world.player(), code)).status).toBe(400);
  });

  test("it is suggested with the first best alone, and not to one who has it", async () => {
    const world = await testApp();
    const me = world.player();
    const suggests = (reply) =>
      reply.find("a[href='/devices#recovery']") !== null;
    expect(suggests(await lose(await start(world, me)))).toBe(false);
    const first = await start(world, me);
    expect(suggests(await win(first, 9000))).toBe(true);
    expect(suggests(await win(await start(world, me), 8000))).toBe(false);
    await codeOf(me, "recovery");
    expect(suggests(await first.page())).toBe(false);
  });
});

test("wrong codes are limited across instances and cookies, for one address and a while", async () => {
  const one = await testApp({ rateLimit: true });
  const two = await testApp({ kv: one.kv, clock: one.clock, rateLimit: true });
  const code = await codeOf(one.player(), "recovery");
  const guesses = await Promise.all(
    Array.from(
      { length: 26 },
      (_, i) => join([one, two][i % 2].player(), `WRONG${i}`),
    ),
  );
  expect(guesses.filter(({ status }) => status === 400)).toHaveLength(20);
  expect((await join(two.player(), code)).status).toBe(429);
  expect((await join(two.player({}, "192.0.2.2"), code)).status).toBe(303);
  one.clock.now += 600_000;
  expect((await join(two.player(), code)).status).toBe(303);
});

describe("linked browsers", () => {
  test.each([["phone", "laptop", 0], ["laptop", "phone", 1]])(
    "the %s signs out the %s at once, on an instance that remembers it too",
    async (stays, goes, row) => {
      const world = await testApp();
      const { game, ...browsers } = await paired(world);
      const other = await testApp({ kv: world.kv, clock: world.clock });
      const gone = () => visiting(other, browsers[goes]);
      expect((await gone().move(game.id, "flag A1")).status).toBe(200);
      const page = await browsers[stays].get("/devices");
      expect(
        page.all("tbody th").map((th) => text(th).replace(" this one", "")),
      )
        .toEqual(["Firefox · Linux", "Safari · iPhone"]);
      const code = await codeOf(browsers[goes]);
      const browser = page.all("[name=browser]")[row].getAttribute("value");
      await browsers[stays].post("/devices/sign-out", { browser });
      const replies = [
        await gone().move(game.id, "end"),
        await gone().get(`${game.path}/clock`),
        await gone().get(game.path),
        await join(gone(), code),
      ];
      expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 400]);
      expect((await browsers[stays].get(game.path)).gameStatus()).toBe(
        "playing",
      );
    },
  );

  test("a stranger signs out nobody, and the only browser stays", async () => {
    const world = await testApp();
    const { laptop, phone, game } = await paired(world);
    const signOut = (who, whom) =>
      who.post("/devices/sign-out", {
        browser: hashOf(whom.cookies.get("player")),
      });
    await signOut(world.player(), phone);
    expect((await phone.get(game.path)).status).toBe(200);
    await signOut(laptop, laptop);
    expect((await laptop.get(game.path)).status).toBe(404);
    expect((await signOut(phone, phone)).status).toBe(409);
  });

  test("a move from either is one call to KV, and so is a game's first", async () => {
    const [kv, taps] = [await memoryKv(), {}];
    const world = await testApp({ kv, through: tapped(kv, taps) });
    const { laptop, phone, game } = await paired(world);
    await game.move("end");
    await laptop.get("/");
    const id = await phone.start();
    const calls = [];
    taps.read = (call) => (calls.push("read"), call());
    taps.commit = (call) => (calls.push("commit"), call());
    await phone.move(id, "E5");
    await laptop.move(id, "flag A1");
    expect(calls).toEqual(["commit", "commit"]);
  });

  test("erasure from one leaves nothing of any", async () => {
    const world = await testApp();
    const { laptop, phone } = await paired(world);
    const code = await codeOf(laptop, "recovery");
    await codeOf(phone);
    await phone.post("/erase", { confirm: "on" });
    expect(await dump(world.kv)).toEqual([]);
    expect((await join(world.player(), code)).status).toBe(400);
  });
});

test("every page speaks Chinese", async () => {
  const world = await testApp();
  const [me, other] = [world.player(CHINESE), world.player(CHINESE)];
  await other.start();
  const made = await me.submit("/devices/pairing");
  const code = text(made.find("#code"));
  const pages = [
    await me.submit("/devices/recovery"),
    await other.post("/devices", { code }),
    await other.submit("/devices", { code, confirm: "on" }),
  ];
  expect(pages.flatMap(englishIn)).toEqual([]);
});
