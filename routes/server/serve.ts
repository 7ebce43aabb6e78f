import type { Hono } from "hono";
import { describeLocation } from "../../store/database/location.ts";
import {
  OperatorError,
  reasonOf,
} from "../../store/database/operator-error.ts";
import type { Env } from "../http/context.ts";
import { type Config, inUrl } from "./config.ts";

/** `DENO_SERVE_ADDRESS` overrides our host and port, with any kind of socket. */
type Handler = Deno.ServeHandler<Deno.Addr>;

/** Above the 2 s that a post may wait for the database. Deno Deploy allows 5 s in all. */
const ROUTES_GRACE_MS = 3000;
const REPLIES_GRACE_MS = 1000;

const PERMISSIONS = ["read", "write", "env", "sys", "run", "ffi"] as const;

/** Serves until SIGINT or SIGTERM, and then until the last reply is out. */
export async function serve(
  app: Hono<Env>,
  config: Config,
  stop: AbortController,
): Promise<void> {
  // Whoever reads the address may send a signal at once.
  const signalled = nextSignal();
  const { handle, drain } = drainable(app);
  const server = listen(handle, config);
  if (!config.onDeploy) dropPermissions(config);
  console.log(
    `Minesweeper is at ${addressText(server.addr)}\n` +
      `Its data is in ${describeLocation(config.location)}`,
  );
  // No sooner: an error in starting up has to end the process.
  logStrayErrors();

  console.log(`Stopping on ${await signalled}.`);
  stop.abort();
  // `shutdown` alone cuts off a post whose body is still on its way.
  await atMost(ROUTES_GRACE_MS, drain());
  await atMost(REPLIES_GRACE_MS, server.shutdown());
}

function addressText(at: Deno.Addr): string {
  if ("hostname" in at) return `http://${inUrl(at.hostname)}:${at.port}/`;
  return "path" in at ? `unix:${at.path}` : `vsock:${at.cid}:${at.port}`;
}

/** A client that stalls must not hold the server up for ever. */
async function atMost(ms: number, waiting: Promise<void>): Promise<void> {
  await Promise.race([waiting, new Promise((go) => setTimeout(go, ms))]);
}

/** `drain` turns new requests away, and waits for those that have begun. */
function drainable(
  app: Hono<Env>,
): { handle: Handler; drain: () => Promise<void> } {
  const drained = Promise.withResolvers<void>();
  let [running, isDraining] = [0, false];
  return {
    async handle(request, { remoteAddr }): Promise<Response> {
      if (isDraining) {
        const refusal = { status: 503, headers: { "Retry-After": "1" } };
        return new Response("The server is stopping.", refusal);
      }
      running++;
      try {
        const address = "hostname" in remoteAddr
          ? remoteAddr.hostname
          : undefined;
        return await app.fetch(request, { address });
      } finally {
        if (--running === 0 && isDraining) drained.resolve();
      }
    },
    drain(): Promise<void> {
      isDraining = true;
      if (running === 0) drained.resolve();
      return drained.promise;
    },
  };
}

function listen(
  handle: Handler,
  { host, port }: Config,
): Deno.HttpServer<Deno.Addr> {
  try {
    return Deno.serve({
      ...host && { hostname: host },
      port,
      onListen(): void {},
      onError(error): Response {
        logError("Outside a route", error);
        return new Response("Something went wrong.", { status: 500 });
      },
    }, handle);
  } catch (error) {
    throw new OperatorError(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is already in use. Choose another with --port or PORT.`
        : `Cannot listen on ${host ?? "any address"}, port ${port}: ${
          reasonOf(error)
        }.`,
    );
  }
}

/**
 * The listeners stay, because Ctrl-C arrives twice: from the terminal, and from
 * a launcher that passes it on.
 */
function nextSignal(): Promise<Deno.Signal> {
  const terminate = Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM";
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", terminate] as const) {
      Deno.addSignalListener(signal, () => resolve(signal));
    }
  });
}

/** An open file and a listening socket need none; a database on the network does. */
function dropPermissions({ location }: Config): void {
  for (const name of PERMISSIONS) Deno.permissions.revokeSync({ name });
  if (location.kind === "remote" || location.kind === "postgres") return;
  Deno.permissions.revokeSync({ name: "net" });
}

/** The server keeps no state that an error could spoil, so it carries on. */
function logStrayErrors(): void {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    logError("Unhandled rejection", event.reason);
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    logError("Uncaught error", event.error);
  });
}

function logError(where: string, error: unknown): void {
  const detail = error instanceof Error && error.stack || String(error);
  console.error(`${where}: ${detail}`.replace(/[\s\p{Cc}]+/gu, " "));
}
