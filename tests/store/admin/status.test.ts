import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { statusReport } from "../../../store/admin/status.ts";
import { dump } from "../../faults/tapped-kv.ts";
import { kvFile, run, stopped, task } from "../../operations/support.ts";
import { testApp } from "../../support/app.ts";
import { backendOf } from "../../support/database.ts";

test("status counts players and games, and leaves out the expired and the damaged", async () => {
  const { kv, clock, player } = await testApp();
  const [ada, bo, cy] = [player(), player(), player()];
  for (
    const [who, daysLater] of [[cy, 0], [cy, 100], [bo, 10], [ada, 3], [ada, 0]]
  ) {
    clock.now += daysLater * DAY_MS;
    await who.move(await who.start(), "open E5; end");
  }
  await kv.set(["game", "damaged"], "?");
  await player().get("/");

  expect((await statusReport(backendOf(kv), clock.now)).split("\n")).toEqual([
    "Players    3",
    "Games      4",
    "Last day   2 games by 1 player",
    "Last week  3 games by 2 players",
    expect.stringMatching(
      `^Size +${(await dump(kv)).length} records, \\d+ KB as a backup$`,
    ),
  ]);
});

test("status makes no database where there is none", async () => {
  expect(await run(task("status"), kvFile().env)).toEqual(
    stopped("no database"),
  );
});
