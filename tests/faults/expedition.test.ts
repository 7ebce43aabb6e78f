import { expect, test } from "vitest";
import { seeded } from "../support/random.ts";
import { storedIn } from "../support/stored.ts";
import { records, storedMoves, storedRows } from "./playing.ts";
import { Cluster, FAULTS } from "./simulation/cluster.ts";
import { memoryKv } from "./tapped-kv.ts";

test.each(FAULTS)(
  "an expedition has each board, reward and point once, under a fault: %s",
  async (fault) => {
    const [kv, struck] = [await memoryKv(), []];
    const cluster = new Cluster(kv, seeded(1), (what) => struck.push(what));
    await cluster.start();
    const stored = storedIn(kv, () => cluster.now);
    const player = cluster.instances[0].player();
    const id = await player.start({ mode: "expedition", name: "Ada" });

    let posts = 0;
    /** The post comes again, and a dead instance's commit after that. */
    async function post(command) {
      const fields = { command, key: `tab-${++posts}` };
      const request = (tab) => tab.post(`/games/${id}/moves`, fields);
      await cluster.send(player, request, { fault });
      await cluster.send(player, request);
      await cluster.landStray();
    }

    await post("open F6");
    for (const reward of ["time", "bonus", "time"]) {
      await post((await stored.cells(id)).safe.join(" "));
      await post(reward);
    }
    await post("end");

    expect(struck).toContain(fault);
    const { game } = await stored.game(id);
    const points = 3 * (129 + 2 * 126 + 2 * 3 * 123);
    expect(game.variantState).toMatchObject({ round: 4, points });
    expect(game.variantState.later).toHaveLength(3);
    expect(game.options.limitMs).toBe(1000 * (100 + 3 * 20 + 2 * 45));
    const moves = await storedMoves(kv, id, cluster.now);
    expect(moves.filter((move) => !move.startsWith("open")))
      .toEqual(["time", "bonus", "time", "end"]);
    expect(await records(kv, "stats")).toMatchObject([{ games: 1 }]);
    expect(await storedRows(kv, "expedition")).toMatchObject([{ game: id }]);
  },
);
