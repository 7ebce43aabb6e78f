import { describe, expect, test } from "vitest";
import { range, visiting } from "../../faults/playing.ts";
import { memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import { clear, text } from "../support.ts";
import { newRace, standingsIn } from "./racing.ts";

describe("the standings beside the board", () => {
  test("each reply and poll has them, from any instance, and only news is new text", async () => {
    const race = await newRace(["Bo"], { level: "expert" });
    const [ada, bo] = await race.run();
    const other = await testApp({ kv: race.kv, clock: race.clock });
    const { safe } = await bo.cells();
    const news = [];
    for (const count of [60, 120]) {
      await visiting(other, bo.me).move(bo.id, safe.slice(0, count).join(" "));
      const replies = [
        await ada.poll(1),
        await ada.move("help"),
        await ada.page(),
      ];
      expect(replies.map(standingsIn)).toEqual(
        range(3).fill(await race.standings()),
      );
      news.push(text(replies[0].find("#race-news")));
    }
    news.push(
      text((await ada.move(safe.slice(0, 200).join(" "))).find("#race-news")),
    );
    expect(await ada.say("status")).toMatch(
      /Number 1: you, \d+%\. Number 2: Bo, \d+%\.$/,
    );
    await clear(bo);
    news.push(text((await ada.poll(1)).find("#race-news")));
    expect(news).toEqual([
      "Bo leads.",
      "Bo leads.",
      "You lead.",
      "Bo finished in 0.000 s. The race closes within 5 minutes.",
    ]);
  });

  test.each([1, 29])(
    "with %i others, a move is two calls to KV and a poll three",
    async (n) => {
      const [kv, taps] = [await memoryKv(), {}];
      const db = patientDatabase(tapped(kv, taps));
      const [game] = await (await newRace(range(n).map(String), {}, { kv, db }))
        .run();
      const { mines } = await game.cells();
      let calls = 0;
      taps.read = taps.commit = (call) => (calls++, call());
      await game.move(mines[0]);
      const ofMove = calls;
      await game.poll(2);
      expect([ofMove, calls - ofMove]).toEqual([2, 3]);
    },
  );
});
