import { expect } from "vitest";
import { seeded } from "../../support/random.ts";
import { range, records, storedRows } from "../playing.ts";
import { dump } from "../tapped-kv.ts";
import { pick, SETUPS } from "./choices.ts";
import { Cluster } from "./cluster.ts";
import { Game } from "./game.ts";
import { simulateRace } from "./race.ts";
import { Team } from "./team.ts";

/** One player's games, a race and a team game, under faults, each checked against the model. */
export async function simulate(seed, games, count, openDatabase) {
  const { kv, realFaults, close } = await openDatabase(count);
  try {
    const random = seeded(seed);
    const cluster = new Cluster(kv, random, count, realFaults);
    await cluster.start();
    const player = cluster.instances[0].player();
    await player.get("/help");
    const played = [];
    for (const _ of range(games)) {
      // A day apart, so that each daily game is a new one.
      cluster.now = (Math.floor(cluster.now / 86_400_000) + 1.25) * 86_400_000;
      const game = new Game(cluster, player, pick(random, SETUPS));
      await game.play();
      played.push(game);
      await checkRecords(kv, played);
    }
    played.push(...await simulateRace(cluster, player));
    await new Team(cluster).play(player);
    await checkRecords(kv, played);
  } finally {
    await close();
  }
}

/** Every game was made once and counted once, and each table has the best. */
async function checkRecords(kv, games) {
  expect(await dump(kv, ["owned"])).toHaveLength(games.length);
  expect(await dump(kv, ["due"])).toEqual([]);
  const dealt = games.filter(({ setup, model }) => setup.table && model.layout);
  const tables = Map.groupBy(dealt, ({ setup }) => setup.table);
  const statistics = await records(kv, "stats");
  expect(statistics).toHaveLength(tables.size);
  for (const [table, begun] of tables) {
    // A classic game that was paused is practice, and counts as abandoned.
    const counted = begun.filter((game) => game.table);
    const isWon = ({ model }) => model.status === "won";
    expect(statistics.find((each) => each.table === table)).toMatchObject({
      games: begun.length,
      abandoned: begun.length - counted.length,
      wins: counted.filter(isWon).length,
    });
    const time = (game) => isWon(game) ? game.model.clockMs : 0;
    const best = counted
      .filter((game) => game.model.hasItems || isWon(game))
      .sort((a, b) =>
        b.model.score - a.model.score || a.model.pauses - b.model.pauses ||
        time(a) - time(b)
      )
      .slice(0, 1);
    expect((await storedRows(kv, table)).map((row) => row.game))
      .toEqual(best.map((game) => game.id));
  }
}
