// PostgreSQL as a backend. Each call is one statement, and so one round trip.
import type { Buffer } from "node:buffer";
import postgres, { type Sql } from "postgres";
import {
  type Backend,
  type Check,
  type CommitResult,
  type Entry,
  type Key,
  type Range,
  Undecodable,
  type Write,
} from "../backend.ts";
import { fromJson, toJson } from "../json.ts";
import { boundsOf, packKey, unpackKey } from "./keys.ts";
import { CHANNEL, Notifications } from "./notifications.ts";
import { setUp } from "./schema.ts";

const SWEEP_EVERY_MS = 60_000;
const DELETES_AT_ONCE = 200;

/** The driver's times are in seconds. */
const POOL = {
  connection: { application_name: "minesweeper" },
  connect_timeout: 5,
  // Without these, a connection that goes silent would stay in the pool.
  query_timeout: 5,
  cancel_timeout: 2,
  // The default grows to 20 s, which would make an outage that much longer.
  backoff: (tries: number) => Math.min(tries / 10, 1),
  onnotice(): void {},
};

type Row = { key: Buffer; value: string; versionstamp: string };

export async function openPostgres(url: string): Promise<Backend> {
  const sql = postgres(url, POOL);
  const notifications = new Notifications(sql);
  const { changes } = notifications;
  function close(): Promise<void> {
    changes.close();
    return sql.end({ timeout: 1 });
  }
  try {
    await setUp(sql);
  } catch (error) {
    await close();
    throw error;
  }
  let sweptAt = -Infinity;
  return {
    read: (keys) => read(sql, keys),
    readRange: (range, limit) => readRange(sql, range, limit),
    async commit(checks, writes, topics = []): Promise<CommitResult> {
      const payloads = topics.map((topic) => notifications.payloadOf(topic));
      const tell = (): void => topics.forEach((topic) => changes.tell(topic));
      const result = await commit(sql, checks, writes, payloads)
        .catch((error) => {
          // It may have landed all the same.
          tell();
          throw error;
        });
      if (result.ok) tell();
      if (performance.now() - sweptAt >= SWEEP_EVERY_MS) {
        sweptAt = performance.now();
        // Readers pass over expired records, so a failed sweep can wait for the next.
        deleteExpired(sql).catch(() => {});
      }
      return result;
    },
    listen: (topic, listener) => changes.listen(topic, listener),
    close,
  };
}

async function read(sql: Sql, keys: readonly Key[]): Promise<Entry[]> {
  const packed = keys.map(packKey);
  const rows = await sql<Row[]>`
    select key, value, versionstamp from minesweeper
    where key = any(${packed}::bytea[])`;
  return keys.map((key, i) => {
    const row = rows.find((each) => each.key.equals(packed[i]));
    return row ? entryOf(key, row) : { key, value: null, versionstamp: null };
  });
}

async function readRange(
  sql: Sql,
  range: Range,
  limit?: number,
): Promise<Entry[]> {
  const [start, end] = boundsOf(range);
  const rows = await sql<Row[]>`
    select key, value, versionstamp from minesweeper
    where key >= ${start} and key < ${end}
    order by key limit ${limit ?? null}`;
  return rows.map((row) => entryOf(unpackKey(row.key), row));
}

function entryOf(key: Key, { value, versionstamp }: Row): Entry {
  try {
    return { key, value: fromJson(JSON.parse(value)), versionstamp };
  } catch {
    throw new Undecodable("a stored value is not the game's JSON");
  }
}

async function commit(
  sql: Sql,
  checks: readonly Check[],
  writes: readonly Write[],
  payloads: readonly string[],
): Promise<CommitResult> {
  const values = writes.map((write) =>
    write.kind === "set" ? JSON.stringify(toJson(write.value)) : null
  );
  const livesMs = writes.map((write) =>
    write.kind === "set" ? write.expireInMs ?? null : null
  );
  // The `where` is always true. Its subquery sends the notifications without a
  // second round trip.
  const notifying = payloads.length === 0 ? sql`` : sql`
    where 0 <= (
      select count(pg_notify(${CHANNEL}, payload))
      from unnest(${payloads}::text[]) as payload where versionstamp is not null
    )`;
  const [{ versionstamp }] = await sql`
    select versionstamp from minesweeper_commit(
      ${checks.map(({ key }) => packKey(key))}::bytea[],
      ${checks.map(({ versionstamp }) => versionstamp)}::uuid[],
      ${writes.map(({ key }) => packKey(key))}::bytea[],
      ${values}::text[],
      ${livesMs}::float8[]
    ) as versionstamp ${notifying}`;
  return versionstamp ? { ok: true, versionstamp } : { ok: false };
}

/** In small batches that wait for no lock, so that play is never held up for long. */
async function deleteExpired(sql: Sql): Promise<void> {
  for (;;) {
    const { count } = await sql`
      delete from minesweeper where key = any(array(
        select key from minesweeper where expires_at <= now()
        order by expires_at limit ${DELETES_AT_ONCE} for update skip locked
      ))`;
    if (count < DELETES_AT_ONCE) return;
  }
}
