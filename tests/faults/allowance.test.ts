import { expect, test } from "vitest";
import { DAY_MS } from "../../engine/rules/days.ts";
import {
  ADDRESS_KB_A_DAY,
  PLAYER_KB_A_DAY,
  StorageAllowance,
} from "../../routes/http/allowance.ts";
import { evf } from "../engine/formats/recordings.ts";
import { upload } from "../routes/replays/upload.ts";
import { start, text } from "../routes/support.ts";
import { testApp } from "../support/app.ts";
import { HUGE, range } from "./playing.ts";
import { dump } from "./tapped-kv.ts";

test("a player who keeps starting huge games is refused in words, plays on, and may again the next day", async () => {
  const world = await testApp({ rateLimit: true });
  const me = world.player();
  const running = await start(world, me);
  const startUntilRefused = async (fields) => {
    for (let started = 0; started < 2000; started++) {
      world.clock.now += 100;
      const reply = await me.post("/games", fields);
      if (reply.status !== 303) return { started, reply };
    }
  };
  const { started, reply } = await startUntilRefused({ ...HUGE, mines: 10 });
  expect(started).toBeGreaterThanOrEqual(1000);
  expect(started).toBeLessThan(1010);
  expect(reply.status).toBe(429);
  expect(text(reply.find("#cause"))).toContain("your daily allowance");

  await startUntilRefused({});
  world.clock.now += 1000;
  const before = await dump(world.kv, ["owned"]);
  for (const [path, fields] of [["/replays", upload(evf(4))], ["/daily"]]) {
    expect((await me.post(path, fields)).text).toContain(
      "your daily allowance",
    );
  }
  expect(await dump(world.kv, ["owned"])).toEqual(before);
  expect((await running.move("E5")).status).toBe(200);
  expect((await world.player().post("/games")).status).toBe(303);
  world.clock.now += DAY_MS;
  expect((await me.post("/replays", upload(evf(4)))).status).toBe(303);
});

test("new cookies do not renew an address's allowance, and its refusal costs a player nothing", () => {
  const allowance = new StorageAllowance();
  const spendAll = (player, address) =>
    allowance.spend({ player, address }, PLAYER_KB_A_DAY * 1000, 0);
  for (const n of range(ADDRESS_KB_A_DAY / PLAYER_KB_A_DAY)) {
    spendAll(`player ${n}`, "school");
  }
  expect(() => spendAll("Ada", "school")).toThrow("429");
  expect(() => spendAll("Ada", "home")).not.toThrow();
});
