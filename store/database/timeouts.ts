/** The database did not answer in time. A commit that was under way may yet land. */
export class Unavailable extends Error {}

/** The time ran out because this server was busy, and not because of the database. */
export class Busy extends Unavailable {}

/** One attempt failed, and another may do better. */
export class FailedAttempt extends Error {}

/** A timer that fires this late shows that the processor was overloaded, not the database. */
const STARVED_MS = 250;
const MAX_TIMED_OUT = 32;
const PROBE_EVERY_MS = 30_000;

/**
 * The calls that timed out. Deno's client cannot cancel them, and tries
 * each again until the database is back, so past a few no more are started.
 */
export class TimedOutCalls {
  #calls = new Set<Promise<unknown>>();
  #triedAt = 0;

  add(call: Promise<unknown>): void {
    this.#calls.add(call);
    this.#triedAt = performance.now();
    const settled = (): boolean => this.#calls.delete(call);
    call.then(settled, settled);
  }

  /** Call this when any call is answered, as that shows that the database is back. */
  clear(): void {
    if (this.#calls.size > 0) this.#calls.clear();
  }

  /** Throws if no more calls should be started. */
  admit(): void {
    if (this.#calls.size < MAX_TIMED_OUT) return;
    // On a dead connection they may never settle, so let one through now and then.
    if (performance.now() - this.#triedAt < PROBE_EVERY_MS) {
      throw new Unavailable(
        "The database did not answer earlier calls, which still wait.",
      );
    }
    this.#triedAt = performance.now();
  }
}

/**
 * How much longer a request may wait for the database. Time spent computing is not
 * counted.
 */
export class TimeBudget {
  #waits = 0;
  #countedTo = 0;
  #lastFault = "";
  #leftMs: number;

  constructor(private fullMs: number, private timedOut: TimedOutCalls) {
    this.#leftMs = fullMs;
  }

  renew(): void {
    this.#leftMs = this.fullMs;
  }

  get isWaiting(): boolean {
    return this.#waits > 0;
  }

  /** Makes a call to the database. */
  async call<T>(start: () => Promise<T>): Promise<T> {
    this.timedOut.admit();
    if (this.#leftMs <= 0) throw this.#timeout();
    const call = start();
    try {
      const answer = await this.wait(call);
      this.timedOut.clear();
      return answer;
    } catch (error) {
      if (error instanceof Unavailable) {
        this.timedOut.add(call);
        throw error;
      }
      this.#lastFault = ` The last fault: ${error}`;
      throw new FailedAttempt(String(error), { cause: error });
    }
  }

  async wait<T>(
    awaited: Promise<T>,
    timeout = () => this.#timeout(),
  ): Promise<T> {
    this.#count();
    let timer: ReturnType<typeof setTimeout> | undefined;
    this.#waits++;
    try {
      return await new Promise<T>((resolve, reject) => {
        timer = setTimeout(() => {
          this.#count();
          reject(timeout());
        }, this.#leftMs);
        awaited.then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      this.#count();
      this.#waits--;
    }
  }

  #timeout(): Unavailable {
    const lateMs = Math.round(-this.#leftMs);
    return lateMs > STARVED_MS
      ? new Busy(`The processor was overloaded, and ran ${lateMs} ms late.`)
      : new Unavailable(
        `The database did not answer in time.${this.#lastFault}`,
      );
  }

  // Reads that wait side by side use up the same time, so it counts once.
  #count(): void {
    const now = performance.now();
    if (this.#waits > 0) this.#leftMs -= now - this.#countedTo;
    this.#countedTo = now;
  }
}
