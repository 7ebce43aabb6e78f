// The databases that the simulation runs on.
import { expect } from "vitest";
import { cableTo } from "../../support/cable.ts";
import { postgresAt } from "../../support/postgres.ts";
import { sleep } from "../../support/sleep.ts";

export async function inMemory() {
  const kv = await Deno.openKv(":memory:");
  return { kv, close: () => kv.close() };
}

export const REAL_FAULTS = [
  "PostgreSQL killed in mid-commit",
  "connection ended in mid-commit",
  "connection cut after the commit",
];
const [KILLED, ENDED, CUT] = REAL_FAULTS;

/** A restart takes a second, so most failed commits only lose their connection. */
const KILL_EVERY = 8;

/** Here a commit fails, or its acknowledgement is lost, in earnest. */
export async function onPostgres(server, count) {
  const place = await server.newDatabase();
  const cable = await cableTo(place.url);
  const kv = await postgresAt(cable.url).open();
  let failures = 0;

  const realFaults = {
    "failed commit": ({ apply }) =>
      place.sql(async (sql) => {
        // The commit gets through its checks, and waits at its first write.
        await sql.unsafe("begin; lock minesweeper in exclusive mode").simple();
        let isOver = false;
        const commit = apply();
        const over = commit.catch(() => {}).then(() => isOver = true);
        const waiting = () =>
          sql`select pid from pg_locks join pg_stat_activity using (pid)
            where not granted and query like '%minesweeper_commit%'`;
        let caught;
        while (!isOver && !([caught] = await waiting()).length) {
          await sql`select pg_stat_clear_snapshot()`;
          await sleep(2);
        }
        if (caught && failures++ % KILL_EVERY === 0) {
          await server.kill().then(server.start);
          count(KILLED);
        } else if (caught) {
          await sql`select pg_terminate_backend(${caught.pid})`;
          count(ENDED);
        }
        await over;
        return commit;
      }),

    async "lost acknowledgement"({ apply, others, noteLanding }) {
      const before = cable.counts.lostAcks;
      cable.loseAcks(() => cable.counts.lostAcks === before);
      try {
        return await apply();
      } catch (error) {
        count(CUT);
        await noteLanding();
        await others(12);
        throw error;
      } finally {
        cable.loseAcks();
      }
    },
  };
  async function close() {
    await kv.close().then(cable.stop);
    // The tag that is kept for other programs' values.
    expect(
      await place.sql((sql) =>
        sql`select key from minesweeper where value like '{"$v8"%'`
      ),
    ).toEqual([]);
  }
  return { kv, realFaults, close };
}
