// A real PostgreSQL server on loopback, in a temporary folder.
import { dirname, join } from "node:path";
import connect from "postgres";
import { openPostgres } from "../../store/database/postgres/postgres.ts";
import { sleep } from "./sleep.ts";

/** tests/run.ts sets the variable, unless PostgreSQL cannot be had. */
export const hasPostgres = () => Boolean(Deno.env.get("POSTGRES_PATH"));

/** It has signs that a URL must encode. */
export const PASSWORD = "hush@hush/42";

/** The server refuses to run as root, so root runs it as `nobody`. */
const OWNER = Deno.uid() === 0 ? { uid: 65534, gid: 65534 } : {};

function freePort() {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  listener.close();
  return listener.addr.port;
}

/** Runs `work` with the driver itself, as an operator might use `psql`. */
export async function withSql(url, work) {
  const sql = connect(url, { max: 1, onnotice() {}, backoff: () => 0.05 });
  try {
    return await work(sql);
  } finally {
    await sql.end({ timeout: 0 });
  }
}

export function postgresAt(url) {
  return {
    url,
    env: { KV_PATH: url },
    /** A backend in this process, for the caller to close. */
    open: () => openPostgres(url),
    sql: (work) => withSql(url, work),
  };
}

/** A new, empty database on the server at `serverUrl`. */
export async function newDatabaseOn(serverUrl, options = "") {
  const name = `mines_${crypto.randomUUID().slice(0, 8)}`;
  await withSql(
    serverUrl,
    (sql) => sql.unsafe(`create database ${name} ${options}`),
  );
  return postgresAt(new URL(name, serverUrl).href);
}

/** `settings` are the server's, and `files` are put in its data folder. */
export async function startPostgres(settings = { fsync: "off" }, files = {}) {
  const programs = dirname(Deno.realPathSync(Deno.env.get("POSTGRES_PATH")));
  const folder = Deno.makeTempDirSync();
  const own = (path) => OWNER.uid && Deno.chownSync(path, OWNER.uid, OWNER.gid);
  const put = (name, text) => {
    Deno.writeTextFileSync(join(folder, name), text, { mode: 0o600 });
    own(join(folder, name));
  };
  const command = (name, args) =>
    new Deno.Command(join(programs, name), {
      args: ["-D", "data", ...args],
      cwd: folder,
      stdout: "null",
      stderr: "piped",
      ...OWNER,
    });
  own(folder);
  put("password", PASSWORD);
  const made = await command("initdb", [
    ...["--no-sync", "--no-locale", "--encoding=UTF8", "--username=mines"],
    ...["--auth=scram-sha-256", "--pwfile=password"],
  ]).output();
  if (!made.success) throw new Error(new TextDecoder().decode(made.stderr));
  for (const [name, text] of Object.entries(files)) put(`data/${name}`, text);

  const port = freePort();
  const url = `postgres://mines:${
    encodeURIComponent(PASSWORD)
  }@127.0.0.1:${port}/postgres`;
  const flags = Object.entries({
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    ...settings,
  }).map(([name, value]) => `--${name}=${value}`);
  let server;

  /** Starts it, or starts it again on the same data, and waits until it answers. */
  async function start() {
    // After a kill it refuses to start until the last of its old processes is gone.
    for (let tries = 1;; tries++) {
      const child = command("postgres", flags).spawn();
      const log = new Response(child.stderr).text();
      server = child;
      child.status.then(() => server === child && (server = undefined));
      while (server) {
        const ask = withSql(`${url}?connect_timeout=1`, (sql) => sql`select`);
        if (await ask.then(() => true, () => sleep(50))) return;
      }
      if (tries === 20) throw new Error(await log);
      await sleep(100);
    }
  }
  await start();

  return {
    url,
    start,
    pid: () => server.pid,
    newDatabase: (options?) => newDatabaseOn(url, options),
    /** SIGKILL for the server and each of its processes, as in a crash. */
    async kill() {
      const rows = await withSql(
        url,
        (sql) =>
          sql`select pid from pg_stat_activity where pid <> pg_backend_pid()`,
      );
      const { pid: first, status } = server;
      for (const pid of [first, ...rows.map((row) => row.pid)]) {
        try {
          Deno.kill(pid, "SIGKILL");
        } catch (error) {
          if (!(error instanceof Deno.errors.NotFound)) throw error;
        }
      }
      await status;
    },
    async stop() {
      server?.kill("SIGQUIT");
      await server?.status;
      await Deno.remove(folder, { recursive: true });
    },
  };
}
