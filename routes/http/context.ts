import type { Context } from "hono";
import type { Random } from "../../engine/random.ts";
import type { Database } from "../../store/database/database.ts";
import type {
  Transact,
  Transaction,
} from "../../store/database/transaction.ts";
import type { Visitor } from "../../views/parts/visitor.ts";
import type { Assets } from "./assets.ts";

/** All that the app is given from outside. */
export type Services = {
  readonly db: Database;
  /** The time, in whole ms since 1970. */
  readonly now: () => number;
  readonly random: Random;
  readonly assets: Assets;
  readonly log: (line: string) => void;
  /** The origin that players see, where it is not the request's own. */
  readonly publicOrigin?: string;
  /** The new origin of a site that has moved. */
  readonly movedTo?: string;
  /** The old origin, on the site that it has moved to. */
  readonly movedFrom?: string;
  readonly rateLimit: boolean;
  /** Whether the last entry of `X-Forwarded-For` is the player's address. */
  readonly trustProxy: boolean;
  /** It is aborted when the server begins to stop. */
  readonly stopping?: AbortSignal;
};

/** Who is asking. */
export type Caller = Visitor & {
  /** The cookie's secret. It is never stored, logged or shown. */
  readonly token: string;
  /** The hash of the token, which is the browser's name in the database. */
  readonly browser: string;
  /** Its player's name in the database: the browser's own, unless it has joined another. */
  readonly player: string;
  /** The player that it was, while that one's games are being moved. */
  readonly former?: string;
  /** The request came without our cookie, so the token is a new one. */
  readonly isNew: boolean;
};

export type Env = {
  Bindings: { address?: string };
  Variables: {
    services: Services;
    caller: Caller;
    /** Lets others run, and takes a place in the slow lane until the request ends. */
    enterSlowLane: () => Promise<void>;
    /** Throws unless the caller may still make the writes that are about to land. */
    checkCaller: (tx: Transaction) => Promise<void>;
  };
};

export type Ctx = Context<Env>;

/** Runs work in a transaction on the caller's behalf. */
export function transact<T>(
  c: Ctx,
  work: (tx: Transaction) => Promise<T>,
  queue?: string,
): Promise<T> {
  const { db, now } = c.get("services");
  return db.transact(now(), async (tx) => {
    const result = await work(tx);
    if (tx.hasWrites) await c.get("checkCaller")(tx);
    return result;
  }, queue);
}

/** The means to run a job of several transactions, on nobody's behalf. */
export function runner(c: Ctx): Transact {
  const { db, now } = c.get("services");
  return db.at(now());
}

/** State that an app makes at its first use, and does not share with other apps in the process. */
export function perApp<T>(create: (services: Services) => T): (c: Ctx) => T {
  const byApp = new WeakMap<Services, T>();
  return (c) => {
    const services = c.get("services");
    if (!byApp.has(services)) byApp.set(services, create(services));
    return byApp.get(services)!;
  };
}
