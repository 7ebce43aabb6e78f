import { readFileSync } from "node:fs";
import { startPostgres } from "../../support/postgres.ts";
import { missing, POSTGRES, provide } from "../../support/programs.ts";
import { startServer } from "../../support/server.ts";
import { storedIn } from "../../support/stored.ts";
import { median, ms, row } from "../report.ts";
import { connect } from "./connection.ts";
import { CONNECTIONS, expertPlayers, POSTS } from "./load.ts";
import { startBare } from "./rig.ts";

/** The processor time that these processes have had, where the system tells it. */
function cpuMs(pids) {
  if (Deno.build.os !== "linux") return NaN;
  return pids.reduce((sum, pid) => {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]
      .split(" ");
    // User and system time, in ticks of 10 ms.
    return sum + 10 * (Number(fields[11]) + Number(fields[12]));
  }, 0);
}

const move = (link, { id, next }) => link.post(`/games/${id}/moves`, next());
const poll = (link, { id, posts }) =>
  link.get(`/games/${id}/clock?seen=${posts() + 1}`);

/** The rate of a request, with the connections spread over `servers`, and what each one cost. */
async function measure(request, servers, { sql, stored, game }) {
  const players = await expertPlayers({ game, stored }, CONNECTIONS);
  async function meters() {
    const rows =
      await sql`select pid from pg_stat_activity where backend_type <> 'autovacuum worker'`;
    const [{ bytes }] =
      await sql`select (pg_current_wal_lsn() - '0/0')::float8 as bytes`;
    return {
      ms: performance.now(),
      serverMs: cpuMs(servers.map(({ pid }) => pid)),
      databaseMs: cpuMs(rows.map(({ pid }) => pid)),
      logBytes: bytes,
    };
  }
  const before = await meters();
  await Promise.all(players.map(async (player, n) => {
    const link = await connect(servers[n % servers.length].url, player.cookie);
    for (let i = 0; i < POSTS; i++) await request(link, player);
    link.close();
  }));
  const after = await meters();
  return Object.fromEntries(
    Object.keys(after).map((
      name,
    ) => [name, (after[name] - before[name]) / (CONNECTIONS * POSTS)]),
  );
}

/** PostgreSQL with its own defaults, so that each commit waits for the disk. */
export async function postgres() {
  if (!await provide(POSTGRES)) throw new Error(missing(POSTGRES));
  const database = await startPostgres({});
  const place = await database.newDatabase();
  const kv = await place.open();
  const [game, second] = [
    await startServer(place.env),
    await startServer(place.env),
  ];
  const bare = await startBare(place.env, "bare-postgres.ts");
  const cases = {
    one: [move, [game]],
    two: [move, [game, second]],
    bare: [move, [bare]],
    polls: [poll, [game]],
  };
  const rounds = [];
  try {
    await place.sql(async (sql) => {
      while (rounds.length < 4) {
        const round = {};
        for (const [name, what] of Object.entries(cases)) {
          round[name] = await measure(...what, {
            sql,
            stored: storedIn(kv),
            game,
          });
        }
        rounds.push(round);
      }
    });
  } finally {
    await Promise.all([game.stop(), second.stop(), bare.stop(), kv.close()]);
    await database.stop();
  }
  // The first round warms all up.
  report((name, meter) =>
    median(rounds.slice(1).map((round) => round[name][meter]))
  );
}

function report(figure) {
  const [one, two, bare] = ["one", "two", "bare"].map((name) =>
    1000 / figure(name, "ms")
  );
  const cpu = (name) =>
    `${ms(figure(name, "serverMs"))} in the server, ${
      ms(figure(name, "databaseMs"))
    } in PostgreSQL`;
  row(
    `Moves a second on PostgreSQL, ${CONNECTIONS} connections`,
    `${one.toFixed(0)} (${(one / bare).toFixed(2)} ×)`,
    "≥ 0.8 ×",
    `${bare.toFixed(0)}, the bare server`,
    one / bare >= 0.8,
  );
  row(
    "The same with two instances",
    `${two.toFixed(0)} (${(two / one).toFixed(2)} ×)`,
    "",
    `${one.toFixed(0)}, one instance`,
  );
  row(
    "Processor time of a move",
    cpu("one"),
    "",
    `${cpu("bare")}, the bare server`,
  );
  row("Processor time of a poll", cpu("polls"), "", "");
  row(
    "Write-ahead log of a move",
    `${figure("one", "logBytes").toFixed(0)} B`,
    "",
    "",
  );
}
