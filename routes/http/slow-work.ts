// Keeps expensive requests from holding up the others. Their work runs in short
// slices, and only a few of them run at once, in the "slow lane".

import type { MiddlewareHandler } from "hono";
import type { Work } from "../../engine/work.ts";
import type { Ctx, Env } from "./context.ts";
import { clientOf } from "./limits.ts";
import { tooFast } from "./refusals.ts";
import { type Rate, TokenBuckets } from "./token-buckets.ts";
import { type QueueLimits, WorkQueue } from "./work-queue.ts";

/** An address has room for two classes, each pupil with a page and its frames. */
const QUEUE_LIMITS: QueueLimits = {
  places: 4,
  placesPerAddress: 2,
  all: 512,
  perAddress: 128,
  perPlayer: 4,
  newPerAddress: 64,
  waitMs: 30_000,
};

/** In ms of the lane's time. A 100 × 100 page takes about 100, a hard hint 700. */
const PLAYER_SHARE: Rate = { perSecond: 300, burst: 10_000 };
const ADDRESS_SHARE: Rate = { perSecond: 500, burst: 60_000 };
/** An address pays no more for one request, or a large merge would put the neighbours in debt. */
const MAX_ADDRESS_CHARGE_MS = 2000;

const SLICE_MS = 4;
/** Work that goes on for more slices than this is slow, and needs a place. */
const FREE_SLICES = 3;

/** Divides the time that passes among the requests that are served together. */
class SharedTime {
  #sharers = 0;
  #eachMs = 0;
  #readAt = 0;

  /** Starts counting. Call the result to stop, and to get the share in ms. */
  start(): () => number {
    const fromMs = this.#read();
    this.#sharers++;
    return () => {
      const shareMs = this.#read() - fromMs;
      this.#sharers--;
      return shareMs;
    };
  }

  #read(): number {
    const now = performance.now();
    if (this.#sharers > 0) this.#eachMs += (now - this.#readAt) / this.#sharers;
    this.#readAt = now;
    return this.#eachMs;
  }
}

class SlowLane {
  #queue = new WorkQueue(QUEUE_LIMITS);
  #time = new SharedTime();
  #players = new TokenBuckets(PLAYER_SHARE);
  #addresses = new TokenBuckets(ADDRESS_SHARE);

  /** Waits for a place. Call the result to free it and be charged for the time. */
  async enter(c: Ctx): Promise<() => void> {
    const { now, rateLimit } = c.get("services");
    const client = clientOf(c);
    const { player, address } = client;
    const isInCredit = this.#players.take(player, 0, now()) &&
      this.#addresses.take(address, 0, now());
    if (rateLimit && !isInCredit) throw tooFast();
    const leave = await this.#queue.enter(client, c.req.raw.signal);
    const stop = this.#time.start();
    return () => {
      leave();
      const ms = stop();
      this.#players.charge(player, ms, now());
      this.#addresses.charge(
        address,
        Math.min(ms, MAX_ADDRESS_CHARGE_MS),
        now(),
      );
    };
  }
}

/** Lets a request enter the slow lane, and frees its place when it ends. */
export function slowLane(): MiddlewareHandler<Env> {
  const lane = new SlowLane();
  return async (c, next) => {
    let leave: (() => void) | undefined;
    c.set("enterSlowLane", async () => {
      leave ??= await lane.enter(c);
      await yieldToOthers(c);
    });
    try {
      await next();
    } finally {
      leave?.();
    }
  };
}

let turns: Promise<void> = Promise.resolve();

/**
 * Lets other requests run, and ends this one if its client has gone. Jobs take
 * turns, so however many there are, others wait for one slice at most.
 */
export async function yieldToOthers(c: Ctx): Promise<void> {
  await (turns = turns.then(() => new Promise((go) => setTimeout(go, 1))));
  c.req.raw.signal.throwIfAborted();
}

/** Runs work a slice at a time, for as long as the request's client waits. */
export async function inSlices<T>(c: Ctx, work: Work<T>): Promise<T> {
  for (let slices = 1;; slices++) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    await (slices < FREE_SLICES ? yieldToOthers(c) : c.get("enterSlowLane")());
  }
}
