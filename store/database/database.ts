import type { Backend } from "./backend.ts";
import { RecordCache } from "./cache.ts";
import { skipIfUnreadable } from "./record.ts";
import {
  Busy,
  FailedAttempt,
  TimeBudget,
  TimedOutCalls,
  Unavailable,
} from "./timeouts.ts";
import { Conflict, type Transact, Transaction } from "./transaction.ts";

/** How long a request may wait for the database in all. A conflict starts the count again. */
const MAX_WAIT_MS = 2000;
const MAX_ATTEMPTS = 60;
/** A full disk refuses every commit. Fewer refusals in a row may be only a broken connection. */
const MIN_REFUSALS = 3;

type Job<T> = (tx: Transaction) => Promise<T>;

export class Database {
  /** Whether the last write succeeded. Absent if the database has stopped answering since. */
  lastWrite?: { readonly at: number; readonly hasLanded: boolean };

  /** The last transaction in each queue. */
  #queues = new Map<string, Promise<unknown>>();
  /** The time budget of the running transaction in each queue. */
  #working = new Map<string, TimeBudget>();
  #cache = new RecordCache();
  #timedOut = new TimedOutCalls();

  constructor(private backend: Backend, private waitMs = MAX_WAIT_MS) {}

  /**
   * Runs `work` and commits its writes, again after a conflict or a fault. A
   * remote commit can report failure after it was applied, so `work` must
   * recognise its own earlier success.
   *
   * Calls that name the same `queue` run one at a time, and their first attempt
   * uses cached records. Both only save time: the commit's checks keep it safe.
   */
  async transact<T>(now: number, work: Job<T>, queue?: string): Promise<T> {
    const [result, { afterCommit }] = await this.#inQueue(
      now,
      async (tx) => [await work(tx), tx] as const,
      queue,
    );
    for (const job of afterCommit) {
      await job(this.at(now)).catch((error) =>
        error instanceof Unavailable || skipIfUnreadable(error)
      );
    }
    return result;
  }

  /**
   * Calls `listener` after each commit that announces the topic. Call the
   * result to stop.
   */
  listen(topic: string, listener: () => void): () => void {
    return this.backend.listen(topic, listener);
  }

  /** For a job of several transactions, all at one reading of the clock. */
  at(now: number): Transact {
    return (work) => this.transact(now, work);
  }

  async #inQueue<T>(now: number, work: Job<T>, queue?: string): Promise<T> {
    const budget = new TimeBudget(this.waitMs, this.#timedOut);
    if (queue === undefined) return await this.#attempt(now, work, budget);

    const ahead = this.#queues.get(queue);
    const { promise: done, resolve: leave } = Promise.withResolvers<void>();
    this.#queues.set(queue, done);
    try {
      if (ahead) await budget.wait(ahead, () => this.#queueTimeout(queue));
      this.#working.set(queue, budget);
      return await this.#attempt(now, work, budget, true);
    } finally {
      leave();
      if (this.#working.get(queue) === budget) this.#working.delete(queue);
      if (this.#queues.get(queue) === done) this.#queues.delete(queue);
    }
  }

  #queueTimeout(queue: string): Unavailable {
    return this.#working.get(queue)?.isWaiting
      ? new Unavailable("The database did not answer an earlier post in time.")
      : new Busy("An earlier post to this game is still being worked on.");
  }

  async #attempt<T>(
    now: number,
    work: Job<T>,
    budget: TimeBudget,
    usesCache = false,
  ): Promise<T> {
    let refusals = 0;
    try {
      for (let attempt = 1;; attempt++) {
        const connection = {
          backend: this.backend,
          cache: this.#cache,
          budget,
        };
        const tx = new Transaction(connection, now, usesCache && attempt === 1);
        try {
          const result = await tx.run(work);
          if (tx.hasWrites) this.lastWrite = { at: now, hasLanded: true };
          return result;
        } catch (error) {
          if (!(error instanceof FailedAttempt)) throw error;
          const isRefusal = tx.hasWrites && !(error instanceof Conflict);
          refusals = isRefusal ? refusals + 1 : 0;
          if (attempt === MAX_ATTEMPTS) throw new Unavailable(error.message);
          // The database did answer, so losing to another writer must not use up the time.
          if (error instanceof Conflict) budget.renew();
          if (!tx.usedCache) await budget.wait(pauseAfter(attempt));
        }
      }
    } catch (error) {
      if (error instanceof Unavailable) {
        this.lastWrite = refusals >= MIN_REFUSALS
          ? { at: now, hasLanded: false }
          : undefined;
      }
      throw error;
    }
  }
}

function pauseAfter(attempt: number): Promise<void> {
  const ms = Math.random() * Math.min(2 ** attempt, 60);
  return new Promise((go) => setTimeout(go, ms));
}
