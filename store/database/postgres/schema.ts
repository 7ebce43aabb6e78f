// The one table, and the function that makes a commit a single round trip.
import type { Sql } from "postgres";

/** The first half of each advisory lock's name, to keep clear of other programs' locks. */
const LOCKS = 0x6d696e65;
/**
 * Keys are hashed onto this many locks, as PostgreSQL has room for only a few
 * thousand.
 */
const LOCK_SLOTS = 1024;
const SET_UP_SLOT = -1;

const SCHEMA = `
create table if not exists minesweeper (
  key bytea primary key,
  value text not null,
  versionstamp uuid not null,
  expires_at timestamptz
);

create index if not exists minesweeper_expiry on minesweeper (expires_at)
  where expires_at is not null;

-- Gives the new versionstamp, or null if a check fails. A null value deletes.
create or replace function minesweeper_commit(
  check_keys bytea[], check_stamps uuid[],
  write_keys bytea[], write_values text[], write_lives_ms float8[]
) returns uuid language plpgsql as $$
declare
  -- A counter could give a stamp twice, after a failover that loses commits.
  stamp uuid := gen_random_uuid();
  slot int;
  is_written boolean;
  expiry timestamptz;
begin
  -- Row locks would not do, as an absent key has no row. Taking the locks in
  -- order rules out a deadlock.
  for slot, is_written in
    select hashtext(encode(key, 'hex')) & ${LOCK_SLOTS - 1},
      bool_or(place > cardinality(check_keys))
    from unnest(check_keys || write_keys) with ordinality as used (key, place)
    group by 1 order by 1
  loop
    if is_written then perform pg_advisory_xact_lock(${LOCKS}, slot);
    else perform pg_advisory_xact_lock_shared(${LOCKS}, slot);
    end if;
  end loop;

  -- Under READ COMMITTED these see all that was committed during the wait.
  for i in 1 .. cardinality(check_keys) loop
    if check_stamps[i] is distinct from
      (select versionstamp from minesweeper where key = check_keys[i])
    then return null;
    end if;
  end loop;

  for i in 1 .. cardinality(write_keys) loop
    if write_values[i] is null then
      delete from minesweeper where key = write_keys[i];
      continue;
    end if;
    expiry := now() + write_lives_ms[i] * interval '1 ms';
    -- A far date is rounded up, so that most moves leave the indexes untouched.
    if expiry > now() + interval '1 day' then
      expiry := date_trunc('hour', expiry) + interval '1 hour';
    end if;
    insert into minesweeper values (write_keys[i], write_values[i], stamp, expiry)
    on conflict (key) do update set value = excluded.value,
      versionstamp = excluded.versionstamp, expires_at = excluded.expires_at;
  end loop;
  return stamp;
end $$;
`;

/** Makes what is missing, and throws if this database cannot keep the game's data safely. */
export async function setUp(sql: Sql): Promise<void> {
  const [found] = await sql`
    select current_setting('server_version_num')::int as version,
      current_setting('server_encoding') as encoding,
      current_setting('default_transaction_isolation') as isolation,
      to_regclass('minesweeper') is not null
        and to_regproc('minesweeper_commit') is not null as is_set_up`;
  if (found.version < 130_000) {
    throw new Error("it takes PostgreSQL 13 or later");
  }
  // SQL_ASCII keeps whatever bytes it is given.
  if (!["UTF8", "SQL_ASCII"].includes(found.encoding)) {
    throw new Error(`its encoding must be UTF8, not ${found.encoding}`);
  }
  if (found.isolation !== "read committed") {
    throw new Error(
      "its default_transaction_isolation must be 'read committed'",
    );
  }
  if (found.is_set_up) return;
  // `if not exists` alone fails when two instances start at once.
  await sql.unsafe(
    `select pg_advisory_xact_lock(${LOCKS}, ${SET_UP_SLOT}); ${SCHEMA}`,
  ).simple();
}
