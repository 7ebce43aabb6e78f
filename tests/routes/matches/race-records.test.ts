// What is stored of a race, and what becomes of that.
import { expect, test } from "vitest";
import { moderationFor } from "../../../store/admin/moderation-commands.ts";
import { dump } from "../../faults/tapped-kv.ts";
import { patientDatabase } from "../../support/database.ts";
import { causeOf, clear, text } from "../support.ts";
import { newRace, standingsIn } from "./racing.ts";

test("an unknown race says so, and so does one that has expired", async () => {
  const race = await newRace(["Bo"]);
  await race.run();
  const kinds = ["race", "raced", "progress"];
  const dates = (await dump(race.kv)).filter(({ key }) =>
    kinds.includes(key[0])
  )
    .map(({ value }) => value.expiresAt);
  race.clock.now = Math.max(...dates);
  for (const path of [race.path, "/races/x", `${race.path}/standings`]) {
    expect(causeOf(await race.host.get(path)))
      .toEqual([
        404,
        "We can’t find that match. Its players may have left it. A race is kept for 30 days, and other matches for 90.",
      ]);
  }
});

test("erasure in mid-race takes one racer out, and the last takes the race", async () => {
  const race = await newRace(["Bo"]);
  const [ada, bo] = await race.run();
  await ada.me.post("/erase", { confirm: "on" });
  expect(standingsIn(await clear(bo))).toEqual(["Bo 100"]);
  expect(JSON.stringify(await dump(race.kv))).not.toContain("Ada");
  await bo.me.post("/erase", { confirm: "on" });
  expect(await dump(race.kv)).toEqual([]);
});

test("the operator's removal takes a name out of races, and a bar keeps it out", async () => {
  const race = await newRace(["Rude"]);
  const [, rude] = await race.run();
  const operator = (...args) =>
    moderationFor(args)(patientDatabase(race.kv), race.clock.now);
  await operator("remove", "--name", "rude");
  expect(await race.standings()).toEqual(["Ada 0", "A player 0"]);
  await operator("bar", rude.id);
  expect(standingsIn(await rude.me.submit("/races", { name: "Rude" })))
    .toEqual(["You 0"]);
});

test("a seat follows its browser into another player, and on to their phone", async () => {
  const race = await newRace(["Bo"]);
  const [, bo] = await race.run();
  const phone = race.player();
  const code = text((await phone.submit("/devices/pairing")).find("#code"));
  await bo.me.post("/devices", { code, confirm: "on" });
  await clear(await race.gameOf(phone));
  expect(await race.standings()).toEqual(["Bo 100", "Ada 0"]);
});
