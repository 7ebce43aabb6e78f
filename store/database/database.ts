import {
  Backlog,
  Busy,
  FailedAttempt,
  Patience,
  Unavailable,
} from "./patience.ts";
import { Recent } from "./recent.ts";
import { unlessUnreadable } from "./record.ts";
import { Conflict, type Transact, Transaction } from "./transaction.ts";

/**
 * How long a request may wait for KV in all. A conflict starts the count again.
 */
const PATIENCE_MS = 2000;
const MAX_ATTEMPTS = 60;

type Job<T> = (tx: Transaction) => Promise<T>;

export class Database {
  /**
   * Whether the last write succeeded. Absent if KV has stopped answering since.
   */
  lastWrite?: { readonly at: number; readonly hasLanded: boolean };

  /** The last transaction in each queue. */
  #lines = new Map<string, Promise<unknown>>();
  /** The time budget of the running transaction in each queue. */
  #working = new Map<string, Patience>();
  #recent = new Recent();
  #backlog = new Backlog();

  constructor(private kv: Deno.Kv, private patienceMs = PATIENCE_MS) {}

  /**
   * Runs `work` and commits its writes, again after a conflict or a fault. A
   * remote commit can report failure after it was applied, so `work` must
   * recognise its own earlier success.
   *
   * Calls that name the same `queue` run one at a time, and their first attempt
   * uses cached records. Both only save time: the commit's checks keep it safe.
   */
  async transact<T>(now: number, work: Job<T>, line?: string): Promise<T> {
    const [result, { afterwards }] = await this.#inLine(
      now,
      async (tx) => [await work(tx), tx] as const,
      line,
    );
    for (const job of afterwards) {
      await job(this.at(now)).catch((error) =>
        error instanceof Unavailable || unlessUnreadable(error)
      );
    }
    return result;
  }

  /** For a job of several transactions, all at one reading of the clock. */
  at(now: number): Transact {
    return (work) => this.transact(now, work);
  }

  async #inLine<T>(now: number, work: Job<T>, line?: string): Promise<T> {
    const patience = new Patience(this.patienceMs, this.#backlog);
    if (line === undefined) return await this.#attempt(now, work, patience);

    const ahead = this.#lines.get(line);
    const { promise: done, resolve: leave } = Promise.withResolvers<void>();
    this.#lines.set(line, done);
    try {
      if (ahead) await patience.wait(ahead, () => this.#heldUp(line));
      this.#working.set(line, patience);
      return await this.#attempt(now, work, patience, true);
    } finally {
      leave();
      if (this.#working.get(line) === patience) this.#working.delete(line);
      if (this.#lines.get(line) === done) this.#lines.delete(line);
    }
  }

  #heldUp(line: string): Unavailable {
    return this.#working.get(line)?.isWaiting
      ? new Unavailable("KV did not answer an earlier post in time.")
      : new Busy("An earlier post to this game is still being worked on.");
  }

  async #attempt<T>(
    now: number,
    work: Job<T>,
    patience: Patience,
    recalls = false,
  ): Promise<T> {
    let wasRefused = false;
    try {
      for (let attempt = 1;; attempt++) {
        const link = { kv: this.kv, recent: this.#recent, patience };
        const tx = new Transaction(link, now, recalls && attempt === 1);
        try {
          const result = await tx.run(work);
          if (tx.hasWrites) this.lastWrite = { at: now, hasLanded: true };
          return result;
        } catch (error) {
          if (!(error instanceof FailedAttempt)) throw error;
          wasRefused = tx.hasWrites && !(error instanceof Conflict);
          if (attempt === MAX_ATTEMPTS) throw new Unavailable(error.message);
          // KV did answer, so losing to another writer must not use up the time.
          if (error instanceof Conflict) patience.renew();
          if (!tx.hasRecalled) await patience.wait(pauseAfter(attempt));
        }
      }
    } catch (error) {
      if (error instanceof Unavailable) {
        this.lastWrite = wasRefused ? { at: now, hasLanded: false } : undefined;
      }
      throw error;
    }
  }
}

function pauseAfter(attempt: number): Promise<void> {
  const ms = Math.random() * Math.min(2 ** attempt, 60);
  return new Promise((go) => setTimeout(go, ms));
}
