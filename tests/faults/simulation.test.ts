import { expect, test } from "vitest";
import { available, postgresOfFile } from "../support/places.ts";
import { REORDERINGS } from "./simulation/burst.ts";
import { FAULTS } from "./simulation/cluster.ts";
import { inMemory, onPostgres, REAL_FAULTS } from "./simulation/databases.ts";
import { simulate } from "./simulation/simulate.ts";
import { CROSSINGS } from "./simulation/team.ts";

// A long run: SIMULATION_SEED=random SIMULATION_RUNS=200. A run takes the seed
// after the last one's, so a failed seed can be given alone to see it again.
const asked = Deno.env.get("SIMULATION_SEED") ?? "1";
const SEED = asked === "random" ? Date.now() % 1e9 : Number(asked);
const RUNS = Number(Deno.env.get("SIMULATION_RUNS") ?? 2);
const GAMES_A_RUN = 8;
/** A short simulation goes on until every kind of fault and crossing was met, and a reward was picked. */
const SPARE_RUNS = 3;

const postgres = postgresOfFile();
const DATABASES = {
  "Deno KV": { open: inMemory, faults: FAULTS },
  "PostgreSQL": {
    open: async (count) => onPostgres(await postgres.server(), count),
    faults: [...FAULTS, ...REAL_FAULTS],
  },
};

test.each(available(DATABASES))(
  "on %s, under every kind of fault, games go as a plain model of the rules says",
  {
    timeout: (RUNS + SPARE_RUNS) * 120_000,
  },
  async (_, { open, faults }) => {
    const counts = {};
    const count = (what, n = 1) => counts[what] = (counts[what] ?? 0) + n;
    console.log(`Simulating ${RUNS} runs from SIMULATION_SEED=${SEED}`);
    const unstruck = () =>
      [...faults, ...REORDERINGS, ...CROSSINGS, "rewards"].filter((what) =>
        !counts[what]
      );
    for (let seed = SEED; seed < SEED + RUNS + SPARE_RUNS; seed++) {
      if (seed >= SEED + RUNS && unstruck().length === 0) break;
      await simulate(seed, GAMES_A_RUN, count, open).catch((error) => {
        error.message = `SIMULATION_SEED=${seed}: ${error.message}`;
        throw error;
      });
    }
    console.log(counts);
    expect(unstruck()).toEqual([]);
  },
);
