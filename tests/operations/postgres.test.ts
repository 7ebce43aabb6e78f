// Starting on PostgreSQL: the table, the password, TLS and permissions.
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { locate } from "../../store/database/location.ts";
import { openBackend } from "../../store/database/open.ts";
import { range } from "../faults/playing.ts";
import { dump } from "../faults/tapped-kv.ts";
import { testApp } from "../support/app.ts";
import { backendAt, postgresOfFile } from "../support/places.ts";
import { PASSWORD, postgresAt, startPostgres } from "../support/postgres.ts";
import {
  DENO,
  makeCertificates,
  run,
  serving,
  stopped,
  succeed,
  task,
  tempFolder,
  winListed,
  winPractice,
} from "./support.ts";

const postgres = postgresOfFile();
const START = task("start");
const COMMAND = [DENO, "run", "-A", "minesweeper.mjs"];

test("instances that start at once on a new database all come up", async () => {
  for (const _ of range(3)) {
    const place = await postgres.newDatabase();
    const backends = await Promise.all(range(6).map(() => backendAt(place)));
    for (const backend of backends) {
      expect(await backend.commit([], [])).toMatchObject({ ok: true });
    }
  }
});

test("the start task plays, takes PGPASSWORD, and says where the data is", async () => {
  const url = new URL((await postgres.newDatabase()).url);
  url.password = "";
  const server = await serving(
    { KV_PATH: url.href, PGPASSWORD: PASSWORD },
    START,
  );
  expect((await winPractice(server)).gameStatus()).toBe("won");
  expect(server.output()).toContain(
    `Its data is in postgres://${url.host}${url.pathname}\n`,
  );
  expect(await server.stop("SIGTERM")).toBe(0);
});

test("the operator's commands carry a site of many records out and in, and tend it", async () => {
  const [from, to] = [
    await postgres.newDatabase(),
    await postgres.newDatabase(),
  ];
  const kv = await backendAt(from);
  const { player, stored } = await testApp({ kv, clock: { now: Date.now() } });
  const id = await winListed(player(), stored, "地雷💣");
  await kv.commit(
    [],
    range(1000).map((n) => ({ kind: "set", key: [n], value: n })),
  );
  const path = join(tempFolder(), "backup.jsonl");

  await succeed([...COMMAND, "backup", path], from.env);
  await succeed([...COMMAND, "restore", path], to.env);
  const contents = async (backend) =>
    (await dump(backend)).map(({ key, value }) => [key, value]);
  expect(await contents(await backendAt(to))).toStrictEqual(await contents(kv));
  expect(await run([...COMMAND, "restore", path], to.env)).toEqual(
    stopped("already data"),
  );
  expect(await succeed([...COMMAND, "remove", id], to.env)).toContain(
    'Removed "地雷💣"',
  );
});

test("once the table is there, a role that cannot make one will do", async () => {
  const place = await postgres.newDatabase();
  await backendAt(place);
  await place.sql((sql) =>
    sql.unsafe(`create role plain login password 'plain';
      grant select, insert, update, delete on minesweeper to plain`).simple()
  );
  const url = Object.assign(new URL(place.url), {
    username: "plain",
    password: "plain",
  });
  const backend = await backendAt(postgresAt(url.href));
  expect(await backend.commit([], [{ kind: "set", key: ["a"], value: 1 }]))
    .toMatchObject({ ok: true });
});

test("a database that cannot be used stops with a sentence, and without the password", async () => {
  const { url } = await postgres.newDatabase();
  const latin = await postgres.newDatabase(
    "encoding LATIN1 template template0",
  );
  for (
    const [KV_PATH, words] of [
      [url.replace("42@", "43@"), "password authentication failed"],
      [`${url}x`, "does not exist"],
      [`${url}?sslmode=require`, "does not support SSL"],
      [`${url}?default_transaction_isolation=serializable`, "read committed"],
      [latin.url, "must be UTF8"],
    ]
  ) {
    const result = await run(START, { KV_PATH });
    expect(result).toEqual(
      stopped(`Cannot open the data in postgres.*${words}`),
    );
    expect(result.err).not.toContain("hush");
  }
});

describe("with a server that has TLS", () => {
  async function withTls() {
    const folder = tempFolder();
    await makeCertificates(folder);
    const files = ["server.crt", "server.key"]
      .map((name) => [name, Deno.readTextFileSync(join(folder, name))]);
    const server = await startPostgres(
      { fsync: "off", ssl: "on" },
      Object.fromEntries(files),
    );
    onTestFinished(() => server.stop());
    const place = await server.newDatabase();
    const urlWith = (query, host = "localhost") =>
      `${place.url.replace("127.0.0.1", host)}?${
        query.replace("cert=", `cert=${folder}/`)
      }`;
    const ours = (sql) =>
      sql`pg_stat_activity where application_name = 'minesweeper'`;
    return { place, urlWith, ours };
  }

  test("the connection follows sslmode", async () => {
    const { place, urlWith } = await withTls();
    async function outcome(...what) {
      const backend = await openBackend(locate(() => urlWith(...what))).catch(
        () => undefined,
      );
      if (!backend) return "refused";
      const [{ ssl }] = await place.sql((sql) =>
        sql`select ssl from pg_stat_ssl join pg_stat_activity using (pid)
          where application_name = 'minesweeper' order by backend_start desc`
      );
      await backend.close();
      return ssl ? "encrypted" : "plain";
    }
    for (
      const [expected, ...what] of [
        ["encrypted", ""],
        ["plain", "sslmode=disable"],
        ["encrypted", "sslmode=require"],
        ["refused", "sslmode=verify-full"],
        ["refused", "sslmode=verify-ca&sslrootcert=other.crt"],
        ["encrypted", "sslmode=verify-ca&sslrootcert=root.crt", "127.0.0.1"],
        ["refused", "sslmode=verify-full&sslrootcert=root.crt", "127.0.0.1"],
        ["encrypted", "sslmode=verify-full&sslrootcert=root.crt"],
      ]
    ) {
      expect(await outcome(...what), what.join(" at ")).toBe(expected);
    }
  });

  test("the command allows that host alone, and connects again with no other permission", async () => {
    const { place, urlWith, ours } = await withTls();
    const env = {
      KV_PATH: urlWith("sslmode=verify-full&sslrootcert=root.crt"),
    };
    const server = await serving(env, COMMAND);
    const children = await succeed(["ps", "-A", "-ww", "-o", "ppid=,args="]);
    const deno = children.split("\n").find((p) => parseInt(p) === server.pid);
    expect(deno).toContain(
      `--allow-net=127.0.0.1:0,${new URL(env.KV_PATH).host} `,
    );
    expect(deno).not.toMatch(
      / -A | --allow-\w+ |--allow-(write|run|ffi|sys)|hush/,
    );

    await place.sql((sql) =>
      sql`select pg_terminate_backend(pid) from ${ours(sql)}`
    );
    expect((await winPractice(server)).gameStatus()).toBe("won");
    expect(await succeed([...COMMAND, "status"], env)).toMatch(/^Players +1$/m);
  });
});
